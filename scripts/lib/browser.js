// What the benchmarks share: a page with a built script on it, and statistics.

/**
 * The browser tests' site, whose `game` and `post` open Playwright pages. It is imported by a computed name because
 * tests have no types to check.
 * @returns {Promise<{
 *   game(game: string, options?: object, settings?: object): Promise<import('playwright-core').Page>,
 *   post(body: string, settings?: object): Promise<import('playwright-core').Page>,
 *   browser: import('playwright-core').Browser,
 *   close(): Promise<void>,
 * }>}
 */
export async function startSite() {
  return (await import(new URL('../../tests/browser/support/site.js', import.meta.url).href)).startSite();
}

/** Headers that let a page's clock count microseconds. */
export const FINE_CLOCK = {
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-embedder-policy': 'credentialless',
};

/**
 * The value that `share` of the samples stay within: 0.5 is the median and 1 the worst.
 * @param {number[]} samples
 * @param {number} share
 */
export const quantile = (samples, share) =>
  samples.toSorted((a, b) => a - b)[Math.max(Math.ceil(share * samples.length), 1) - 1];

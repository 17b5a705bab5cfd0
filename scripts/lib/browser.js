// What the benchmarks share: a page with a built script on it, and statistics.

/**
 * The browser tests' site, whose `game` and `post` open Playwright pages. It is imported by a computed name because
 * tests have no types to check.
 * @returns {Promise<{
 *   game(game: string, options?: object, settings?: object): Promise<import('playwright-core').Page>,
 *   post(body: string, settings?: object): Promise<import('playwright-core').Page>,
 *   publish(body: string | Buffer, headers?: object): string,
 *   browser: import('playwright-core').Browser,
 *   close(): Promise<void>,
 * }>}
 */
export async function startSite() {
  return (await import(new URL('../../tests/browser/support/site.js', import.meta.url).href)).startSite();
}

/**
 * Chromium's timeline while `act` runs. An event's `tdur` is its CPU time in microseconds.
 * @param {import('playwright-core').Page} page
 * @param {() => Promise<unknown>} act
 * @returns {Promise<{ name: string, tdur: number, args: { data: { type: string } } }[]>}
 */
export async function traceDuring(page, act) {
  const browser = /** @type {import('playwright-core').Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await act();
  return JSON.parse(String(await browser.stopTracing())).traceEvents;
}

/**
 * Starts counting the main thread's CPU time, and returns what reads it in ms.
 * @param {import('playwright-core').CDPSession} devtools
 */
export async function startCpuClock(devtools) {
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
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

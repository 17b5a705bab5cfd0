// Many solves at once: the memory that they take and keep, and how long after the call a time limit ends them.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { startSite } from '../lib/browser.js';
import { BUILDS } from '../lib/builds.js';
import { tangledField } from '../lib/solver-bench.js';

const SAMPLE_EVERY_MS = 50;
const SETTLE_MS = 3000;
const ENDLESS_LAMPS = { board: Array(29).fill('1'.repeat(29)).join('/'), colors: 5 };
const OPENING = { board: `${'-'.repeat(27)}OX------XO${'-'.repeat(27)}`, exact: true };
/** With 30 empty cells, it is the largest proof that several lanes share. */
const MIDGAME = { board: '..O...../X..OOO../.X.XO.../XXXXXOO./..XXXXOX/.OOXOOOO/O..OO.../...XOO..', exact: true };
const WIEGLEB = [...Array(3).fill('___ooo___'), 'ooooooooo', 'oooo.oooo', 'ooooooooo', ...Array(3).fill('___ooo___')];

/** @type {[game: string, count: number, request: object][]} */
const CASES = [
  ['minesweeper', 10, tangledField()],
  ['minesweeper', 100, { ...tangledField(), timeMs: 500 }],
  ['reversi', 1, { ...MIDGAME, timeMs: 10_000 }],
  ['reversi', 100, { ...OPENING, timeMs: 500 }],
  ['peg-solitaire', 100, { board: WIEGLEB.join('/'), finish: 'e5', timeMs: 500 }],
  ['lights-out', 100, { ...ENDLESS_LAMPS, timeMs: 500 }],
];

/**
 * Runs in the page.
 * @param {(typeof CASES)[number]} solves
 */
async function solveAll([game, count, request]) {
  const start = performance.now();
  const solve = () => /** @type {any} */ (globalThis).Masume.solve(game, request);
  const outcomes = await Promise.allSettled(Array.from({ length: count }, solve));
  const failed = outcomes.filter(({ status }) => status === 'rejected').length;
  return { 'last answer, ms': Math.round(performance.now() - start), failed };
}

/**
 * Memory is the growth of the resident size of the browser's page processes.
 * @param {string} dist
 * @param {(typeof CASES)[number]} solves
 */
async function measure(dist, solves) {
  const site = await startSite();
  const page = await site.post('', { scripts: [] });
  await page.addScriptTag({ content: readFileSync(`${dist}/masume-${solves[0]}.min.js`, 'utf8') });
  await sleep(SETTLE_MS);
  const { processInfo } = await (await site.browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const megabytes = () =>
    String(execFileSync('ps', ['-o', 'rss=', '-p', ids.join()]))
      .split('\n')
      .reduce((sum, kibibytes) => sum + (Number(kibibytes) * 1024) / 1e6, 0);
  const before = megabytes();
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, megabytes())), SAMPLE_EVERY_MS);
  const timing = await page.evaluate(solveAll, solves);
  await sleep(SETTLE_MS);
  clearInterval(sampler);
  const result = {
    ...timing,
    'peak, MB': Math.round(peak - before),
    'kept, MB': Math.round(megabytes() - before),
  };
  await site.close();
  return result;
}

/** @type {Record<string, object>} */
const rows = {};
for (const solves of CASES) {
  for (const { name, dist } of BUILDS) rows[`${solves[1]} of ${solves[0]}, ${name}`] = await measure(dist, solves);
}
console.table(rows);

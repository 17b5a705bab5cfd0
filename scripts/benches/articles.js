// What an article costs: a page of diagrams beside a page with one game, and a step through a replay.
import { readFileSync } from 'node:fs';
import { divFor } from '../../www/catalog/snippets.js';
import { FINE_CLOCK, quantile, startCpuClock, startSite, traceDuring } from '../lib/browser.js';
import { catalogOf, readSpecs } from '../lib/catalog.js';

const RUNS = 7;
const DIAGRAMS = 50;
const catalog = catalogOf(readSpecs('dist'));
const site = await startSite();

/** @type {Record<string, Record<string, string>>} */
const FIGURES = {
  'lights-out': { board: '01010/11011/00100/11011/01010', marks: 'c3 a1:A' },
  minesweeper: { board: '......../11211221/00000000', marks: 'c1 b1:A' },
  reversi: { moves: 'f5d6c3d3c4', numbers: 'on', marks: 'f4' },
  'peg-solitaire': { marks: 'd2-d4' },
};

/**
 * In the page: from inserting the script until every widget on the screen has been painted whole.
 * @param {{ text: string }} source
 */
async function timeStart(source) {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += /** @type {{ value?: number }} */ (entry).value ?? 0;
  }).observe({ type: 'layout-shift' });
  const hosts = [...document.querySelectorAll('[data-masume]')];
  /** @param {Element[]} some */
  const painted = async (some) => {
    await Promise.all(some.map((host) => new Promise((resume) => host.addEventListener('masume:ready', resume))));
    // A game's board is painted before its words.
    while (some.some((host) => host.shadowRoot?.querySelector('.lower:empty')))
      await new Promise((resume) => setTimeout(resume));
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    return performance.now();
  };
  const [inView, all] = [hosts.filter((host) => host.getBoundingClientRect().top < innerHeight), hosts].map(painted);
  const start = performance.now();
  document.head.append(Object.assign(document.createElement('script'), source));
  const ms = (await inView) - start;
  await all;
  return { ms, shift };
}

/**
 * @param {string} game
 * @param {string} divs
 */
async function startOnce(game, divs) {
  const page = await site.post('<h1>記事の題 A post</h1>', { scripts: [], viewport: { width: 360, height: 740 } });
  const column = `<div style="container-type:inline-size">${divs}</div><p>続き</p>`;
  await page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), column);
  const source = await page.evaluateHandle((text) => ({ text }), readFileSync(`dist/masume-${game}.min.js`, 'utf8'));
  await page.waitForTimeout(600);
  const result = { ...(await page.evaluate(timeStart, source)), workers: page.workers().length };
  await page.context().close();
  return result;
}

/** @type {Record<string, object>} */
const rows = {};
for (const [game, figure] of Object.entries(FIGURES)) {
  const diagram = divFor(catalog[game], { mode: 'diagram', cell: '20', ...figure }, '');
  const pages = [divFor(catalog[game], {}, ''), diagram.repeat(DIAGRAMS)];
  /** @type {Awaited<ReturnType<typeof startOnce>>[][]} */
  const runs = [[], []];
  for (let run = 0; run < RUNS; run++) for (const nth of [0, 1]) runs[nth].push(await startOnce(game, pages[nth]));
  const [one, many] = runs.map((ofPage) =>
    quantile(
      ofPage.map(({ ms }) => ms),
      0.5,
    ),
  );
  rows[game] = {
    'one game, ms': Math.round(one),
    [`${DIAGRAMS} diagrams`]: Math.round(many),
    'times as long (target: 2)': Number((many / one).toFixed(2)),
    workers: Math.max(...runs[1].map(({ workers }) => workers)),
    'layout shift': Math.max(...runs[1].map(({ shift }) => shift)),
  };
}
console.table(rows);

/** In the page: times steps back and forth from both ends and the middle, until the DOM is updated. */
async function timeSteps() {
  const place = /** @type {HTMLElement} */ (document.querySelector('[data-masume]'));
  const root = /** @type {ShadowRoot} */ (place.shadowRoot);
  /** @param {string} action */
  const press = (action) => /** @type {HTMLElement} */ (root.querySelector(`[data-action=${action}]`)).click();
  press('last');
  const { moves } = Masume.widget(place).state();
  const times = [];
  for (const from of [0, moves >> 1, moves]) {
    Masume.widget(place).seek(from);
    for (const action of from ? ['previous', 'next'] : ['next', 'previous']) {
      for (let step = 0; step < Math.min(100, moves >> 1); step++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        press(action);
        times.push(performance.now() - start);
      }
    }
  }
  return times;
}

/** @param {(cell: string) => string} move */
const tenThousand = (move) =>
  Array.from({ length: 10_000 }, (_, nth) => move(`${'abcde'[nth % 5]}${1 + (nth % 4)}`)).join(' ');
/** @type {[game: string, options: Record<string, string>][]} */
const REPLAYS = [
  [
    'reversi',
    {
      moves:
        'f5d6c5b4c4g5b6e3f4a7d2b3e6d7a4c1e2f2e7f6d3c6h5f8d8g4a2e8g6h6g3g2b7c3c2b2h7a3c8a5h4a1d1c7b1f3f1e1a6g1h3a8h2b8b5f7g7h1g8h8',
    },
  ],
  ['lights-out', { moves: tenThousand((cell) => cell) }],
  ['minesweeper', { level: 'expert', moves: tenThousand((cell) => `!${cell}`) }],
];

/**
 * The main thread's CPU time, which leaves out waiting for a core: of each step, and of all work for an average step.
 * @param {import('playwright-core').Page} page
 */
async function traceSteps(page) {
  const devtools = await page.context().newCDPSession(page);
  let [count, busyMs] = [0, 0];
  const events = await traceDuring(page, async () => {
    const readCpuMs = await startCpuClock(devtools);
    count = (await page.evaluate(timeSteps)).length;
    busyMs = await readCpuMs();
  });
  const clicks = events.filter(({ name, args }) => name === 'EventDispatch' && args.data.type === 'click');
  return { steps: clicks.slice(-count).map(({ tdur }) => tdur / 1000), withFrame: busyMs / count };
}

/** @param {number} ms */
const rounded = (ms) => Number(ms.toFixed(1));

/** @type {Record<string, object>} */
const stepRows = {};
for (const [game, options] of REPLAYS) {
  const open = () => site.game(game, { mode: 'replay', ...options }, { headers: FINE_CLOCK });
  const timed = await open();
  const times = await timed.evaluate(timeSteps);
  await timed.close();
  const traced = await open();
  const { steps, withFrame } = await traceSteps(traced);
  await traced.close();
  stepRows[`${game}, ${game === 'reversi' ? 60 : '10,000'} moves`] = {
    median: rounded(quantile(times, 0.5)),
    '99th': rounded(quantile(times, 0.99)),
    'CPU, 99th': rounded(quantile(steps, 0.99)),
    'CPU with its frame, mean': rounded(withFrame),
  };
}
console.log('A replay step, from the click to the updated DOM, in ms (target: under 4)');
console.table(stepRows);
await site.close();

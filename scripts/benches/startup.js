// From a downloaded script to a playable board, the layout shift of our snippets, and the cost of a crowded page.
import { readFileSync } from 'node:fs';
import { divFor } from '../../www/catalog/snippets.js';
import { quantile, startSite } from '../lib/browser.js';
import { catalogOf, readSpecs } from '../lib/catalog.js';

const RUNS = 7;
const CROWD = 20;
const PHONE = { width: 360, height: 740 };
const games = Object.values(catalogOf(readSpecs('dist')));
const site = await startSite();

/**
 * Runs in the page. The clock starts before the script is parsed, and stops once the first board has been laid out and
 * painted, and again when the last widget is ready.
 * @param {string} source
 */
async function timeStart(source) {
  const painted = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  /** @param {Element} host */
  const ready = (host) => new Promise((resume) => host.addEventListener('masume:ready', resume));
  const hosts = [...document.querySelectorAll('[data-masume]')];
  const first = ready(hosts[0])
    .then(painted)
    .then(() => performance.now());
  const last = Promise.all(hosts.map(ready))
    .then(painted)
    .then(() => performance.now());
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += /** @type {{ value?: number }} */ (entry).value ?? 0;
  }).observe({ type: 'layout-shift' });
  await painted();
  const start = performance.now();
  document.head.append(Object.assign(document.createElement('script'), { text: source }));
  const [firstMs, lastMs] = [(await first) - start, (await last) - start];
  await painted();
  return { firstMs, lastMs, shift };
}

/**
 * Each run has a new profile, so nothing is cached or saved.
 * @param {string} script
 * @param {string} divs
 * @param {number} slowdown
 */
async function measure(script, divs, slowdown) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await site.post('<h1>記事の題 A post</h1>', { scripts: [], viewport: PHONE });
    await page
      .locator('main')
      .evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), `${divs}<p>続き</p>`);
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    runs.push(await page.evaluate(timeStart, readFileSync(`dist/${script}`, 'utf8')));
    await page.context().close();
  }
  /** @param {number[]} samples */
  const median = (samples) => Math.round(quantile(samples, 0.5));
  return {
    first: median(runs.map(({ firstMs }) => firstMs)),
    last: median(runs.map(({ lastMs }) => lastMs)),
    shift: Math.max(...runs.map(({ shift }) => shift)),
  };
}

const divs = games.map((game) => divFor(game, {}, game.title.ja));
/** @type {Record<string, object>} */
const rows = {};
for (const [script, div] of [
  ...games.map(({ id }, nth) => [`masume-${id}.min.js`, divs[nth]]),
  ['masume.min.js', divs[0]],
]) {
  const [usual, slowed] = [await measure(script, div, 1), await measure(script, div, 4)];
  rows[script] = {
    'median ms': usual.first,
    'CPU slowed 4 times': slowed.first,
    'worst layout shift': Math.max(usual.shift, slowed.shift),
  };
}
console.table(rows);

const crowd = await measure(
  'masume.min.js',
  Array.from({ length: CROWD }, (_, nth) => divs[nth % divs.length]).join(''),
  1,
);
console.log(
  `${CROWD} widgets: the first in ${crowd.first} ms, all in ${crowd.last} ms, with a layout shift of ${crowd.shift}.`,
);
await site.close();

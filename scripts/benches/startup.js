// From a downloaded script to a playable board, the layout shift of our snippets, and the cost of a crowded page.
// Last comes the time from the script's request, on a slow connection. A baseline takes turns with this build.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { divFor } from '../../www/catalog/snippets.js';
import { quantile, startCpuClock, startSite } from '../lib/browser.js';
import { catalogOf, readSpecs } from '../lib/catalog.js';
import { BUILDS } from '../lib/builds.js';

const RUNS = 15;
/** From opening a new profile to inserting the script. At 200 ms, the browser's other processes are still busy. */
const WAIT_MS = Number(process.argv[2] ?? 200);
const CROWD = 20;
const PHONE = { width: 360, height: 740 };
/** 1.6 Mbit/s, in bytes a second, and 150 ms for a round trip: a poor mobile connection. */
const SLOW_NETWORK = { offline: false, downloadThroughput: 200_000, uploadThroughput: 90_000, latency: 150 };
const games = Object.values(catalogOf(readSpecs('dist')));
const site = await startSite();

/**
 * The address of a script that is compressed ahead of time, as on a CDN.
 * @param {string} text
 */
const publishScript = (text) =>
  site.publish(gzipSync(text, { level: 9 }), { 'content-type': 'text/javascript', 'content-encoding': 'gzip' });

/** @typedef {{ slowdown: number, isDownloaded?: boolean }} Conditions */

/**
 * Runs in the page. The clock starts before the script is parsed, and stops once the first board has been painted.
 * The rest of the widget may be painted later.
 * @param {{ text?: string, src?: string }} source
 */
async function timeStart(source) {
  const painted = () => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
  const lacksWords = () => !!document.querySelector('[data-masume]')?.shadowRoot?.querySelector('.lower:empty');
  let [shift, started, lastStart] = [0, 0, 0];
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += /** @type {{ value?: number }} */ (entry).value ?? 0;
  }).observe({ type: 'layout-shift' });
  const ready = new Promise((resume) =>
    document.addEventListener('masume:ready', () => {
      [started, lastStart] = [started + 1, performance.now()];
      resume(undefined);
    }),
  );
  const start = performance.now();
  document.head.append(Object.assign(document.createElement('script'), source));
  await ready;
  const isBoardFirst = lacksWords();
  await painted();
  const ms = performance.now() - start;
  let wholeMs = ms;
  if (isBoardFirst) {
    while (lacksWords()) await new Promise((resume) => setTimeout(resume));
    await painted();
    wholeMs = performance.now() - start;
  }
  while (performance.now() - lastStart < 150) await new Promise((resume) => setTimeout(resume, 50));
  return { ms, wholeMs, shift, started };
}

/**
 * One start in a new profile, so that nothing is cached or saved.
 * @param {string} path
 * @param {string} divs
 * @param {Conditions} conditions
 */
async function startOnce(path, divs, { slowdown, isDownloaded }) {
  const page = await site.post('<h1>記事の題 A post</h1>', { scripts: [], viewport: PHONE });
  await page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), `${divs}<p>続き</p>`);
  const text = readFileSync(path, 'utf8');
  const source = await page.evaluateHandle((it) => it, isDownloaded ? { src: publishScript(text) } : { text });
  await page.waitForTimeout(WAIT_MS);
  const devtools = await page.context().newCDPSession(page);
  const readCpuMs = await startCpuClock(devtools);
  if (isDownloaded) {
    await devtools.send('Network.enable');
    await devtools.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  }
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
  const result = await page.evaluate(timeStart, source);
  const busyMs = await readCpuMs();
  await page.context().close();
  return { ...result, busyMs };
}

/**
 * The medians for each build.
 * @param {string} script
 * @param {string} divs
 * @param {Conditions} conditions
 */
async function measure(script, divs, conditions) {
  /** @type {Awaited<ReturnType<typeof startOnce>>[][]} */
  const runs = BUILDS.map(() => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [nth, { dist }] of BUILDS.entries())
      runs[nth].push(await startOnce(`${dist}/${script}`, divs, conditions));
  }
  /** @param {number[]} samples */
  const median = (samples) => Math.round(quantile(samples, 0.5));
  return runs.map((ofBuild) => ({
    ms: median(ofBuild.map(({ ms }) => ms)),
    wholeMs: median(ofBuild.map(({ wholeMs }) => wholeMs)),
    busyMs: median(ofBuild.map(({ busyMs }) => busyMs)),
    shift: Math.max(...ofBuild.map(({ shift }) => shift)),
    started: ofBuild[0].started,
  }));
}

const divs = games.map((game) => divFor(game, {}, game.title.ja));
const crowd = Array.from({ length: CROWD }, (_, nth) => divs[nth % divs.length]).join('');
/** @type {Record<string, object>} */
const rows = {};
for (const [name, script, body] of [
  ...games.map(({ id }, nth) => [id, `masume-${id}.min.js`, divs[nth]]),
  ['full script, one widget', 'masume.min.js', divs[0]],
  [`full script, ${CROWD} widgets`, 'masume.min.js', crowd],
]) {
  const usual = await measure(script, body, { slowdown: 1 });
  const slowed = await measure(script, body, { slowdown: 4 });
  const downloaded = await measure(script, body, { slowdown: 4, isDownloaded: true });
  for (const [nth, build] of BUILDS.entries()) {
    rows[`${name}, ${build.name}`] = {
      'first board, ms': usual[nth].ms,
      'CPU slowed 4 times': slowed[nth].ms,
      'with its words': slowed[nth].wholeMs,
      'slowed, from the request': downloaded[nth].ms,
      'main thread CPU, ms': usual[nth].busyMs,
      'widgets started': usual[nth].started,
      'worst layout shift': Math.max(usual[nth].shift, slowed[nth].shift),
    };
  }
}
console.table(rows);
await site.close();

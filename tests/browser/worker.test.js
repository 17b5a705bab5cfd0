import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tangledField } from '../../scripts/lib/solver-bench.js';
import { until } from './support/processes.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
/** Solvable, but with far too many solutions to prove which is shortest. */
const ENDLESS = { board: Array(29).fill('1'.repeat(29)).join('/'), colors: 5 };

const withoutWorkers = (page) => page.addInitScript(() => delete window.Worker);

for (const [where, before, workers] of [
  ['in a worker', undefined, 1],
  ['on the main thread', withoutWorkers, 0],
]) {
  test(`${where}, long work reports progress, lets other work through, and can be cancelled`, async () => {
    const page = await site.game('lights-out', {}, { before });
    const seen = await page.evaluate(async (request) => {
      const stop = new AbortController();
      let onProgress;
      const progress = new Promise((resolve) => (onProgress = resolve));
      const long = Masume.solve('lights-out', { ...request, timeMs: 600_000, signal: stop.signal, onProgress });
      await progress;
      const { count } = await Masume.solve('lights-out', { board: '111/111/111' });
      stop.abort();
      return [count, await long.catch(({ name }) => name)];
    }, ENDLESS);
    assert.deepEqual(seen, [5, 'AbortError']);
    assert.equal(page.workers().length, workers);
  });

  test(`${where}, a search that runs out of time gives a solution that is not marked optimal`, async () => {
    const page = await site.game('lights-out', {}, { before });
    const { result, optimal } = await page.evaluate(
      (request) => Masume.solve('lights-out', { ...request, timeMs: 1000 }),
      ENDLESS,
    );
    assert.deepEqual([result, optimal], ['solved', false]);
  });
}

test('an answer about an earlier board never lands', async () => {
  const page = await site.game('lights-out', { mode: 'solver', ...ENDLESS }, { lang: 'en' });
  const widget = widgetOn(page);
  await widget.host.locator('[role=progressbar]').waitFor({ state: 'attached' });
  await widget.press('clear');
  await widget.click('a1', 'b1', 'a2');
  await widget.statusBecomes('Solvable in 4 presses.');
  // This outlasts the time that the first search had left.
  await page.evaluate((request) => Masume.solve('lights-out', { ...request, timeMs: 3200 }), ENDLESS);
  assert.equal(await widget.status(), 'Solvable in 4 presses.');
  assert.equal(await widget.host.locator('[role=progressbar]').count(), 0);
});

/** Work that leaves the main thread never comes back, so it can be cancelled at leisure. */
const withSilentWorker = (page) => page.addInitScript(() => (Worker.prototype.postMessage = () => {}));
/** Numbers scattered so that none of them proves anything by itself. */
const scatteredField = Array.from({ length: 97 }, (_, row) =>
  (row % 2 ? '.1..' : row % 4 ? '....' : 'x...').repeat(24),
).join('/');

for (const [game, options] of [
  ['lights-out', ENDLESS],
  ['minesweeper', { board: scatteredField }],
  ['peg-solitaire', { layout: 'wiegleb' }],
  ['reversi', {}],
]) {
  test(`${game}: the focus stays on Hint while it turns into Cancel and back`, async () => {
    const page = await site.game(game, options, { before: withSilentWorker });
    const widget = widgetOn(page);
    const focusedAction = () => widget.host.evaluate(({ shadowRoot }) => shadowRoot.activeElement.dataset.action);
    await widget.button('hint').press('Enter');
    assert.equal(await focusedAction(), 'cancel');
    await page.keyboard.press('Enter');
    assert.equal(await focusedAction(), 'hint');
  });
}

/** Follows each worker's memory and findings as it reports them, in a browser that says that it has this many cores. */
const withCores = (cores) => (page) =>
  page.addInitScript((value) => {
    Object.defineProperty(navigator, 'hardwareConcurrency', { value });
    const lanes = (window.lanes = []);
    const meter = (window.meter = {
      peak: 0,
      now: () => lanes.reduce((sum, { bytes, hasEnded }) => sum + (hasEnded ? 0 : bytes), 0),
    });
    window.Worker = class extends Worker {
      #lane = { findings: 0, bytes: 0, hasEnded: false };
      constructor(source) {
        super(source);
        lanes.push(this.#lane);
        this.addEventListener('message', ({ data }) => {
          this.#lane.findings += data.findings?.length ?? 0;
          this.#lane.bytes = data.bytes ?? this.#lane.bytes;
          meter.peak = Math.max(meter.peak, meter.now());
        });
      }
      terminate() {
        this.#lane.hasEnded = true;
        super.terminate();
      }
    };
  }, cores);

test('large solves queue within 256 MB, answer as they do alone, and give the memory back', async () => {
  const page = await site.post('', { scripts: ['masume-minesweeper.min.js'], before: withCores(16) });
  const [alone, ...crowd] = await page.evaluate(async (request) => {
    const solve = () => Masume.solve('minesweeper', { ...request, timeMs: Infinity });
    return [await solve(), ...(await Promise.all(Array.from({ length: 8 }, solve)))];
  }, tangledField());
  for (const answer of crowd) assert.deepEqual(answer, alone);
  const { peak, left } = await page.evaluate(() => ({ peak: window.meter.peak, left: window.meter.now() }));
  assert.ok(peak > 64e6 && peak < 256e6, `${peak} bytes at the peak`);
  assert.ok(left < 32e6, `${left} bytes left`);
});

test('long solves spread over a bounded pool, let easy and overdue ones past, and end when idle', async () => {
  const page = await site.post('', { scripts: ['masume-lights-out.min.js'], before: withCores(16) });
  const seen = await page.evaluate(async (request) => {
    const stop = new AbortController();
    const start = (onProgress) =>
      Masume.solve('lights-out', { ...request, timeMs: Infinity, signal: stop.signal, onProgress }).catch(() => {});
    await Promise.all([1, 2, 3].map(() => new Promise(start)));
    [4, 5, 6].forEach(() => start());
    const easy = await Masume.solve('lights-out', { board: '111/111/111' });
    const overdue = await Masume.solve('lights-out', { ...request, timeMs: 250.5 });
    stop.abort();
    return [easy.count, overdue.optimal === true, window.lanes.length];
  }, ENDLESS);
  assert.deepEqual(seen, [5, false, 3]);
  await until('the extra workers to end', () => page.workers().length === 1);
});

test('a timeMs that is no length of time is refused', async () => {
  const page = await site.game('lights-out');
  const codes = await page.evaluate(() =>
    Promise.all(
      [-1, NaN, 'soon'].map((timeMs) => Masume.solve('lights-out', { board: '1', timeMs }).catch(({ code }) => code)),
    ),
  );
  assert.deepEqual(codes, ['bad-input', 'bad-input', 'bad-input']);
});

/** 23 and 30 empty cells. The first takes about a second to prove, and the second minutes. */
const LONG_ENDGAME = { board: '---O-------O-X---OOOXXOOOOXOXXO-OOXOXOXX-OXOOXXX--XOXX-X--XXXX--', exact: true };
const ENDLESS_ENDGAME = { board: '----O------OOX---OOOXX-X-XXXXXX--XXOOXXO--XOOXXO--XXO--O--X-----', exact: true };

test('a proof is shared among the cores, in small lanes, and gives the answer of one lane', async () => {
  const answers = [];
  for (const [cores, workers] of [
    [1, 1],
    [2, 2],
  ]) {
    const page = await site.post('', { scripts: ['masume-reversi.min.js'], before: withCores(cores) });
    const request = { ...LONG_ENDGAME, timeMs: 120_000 };
    const { nodes, ...answer } = await page.evaluate((request) => Masume.solve('reversi', request), request);
    const lanes = await page.evaluate(() => window.lanes);
    assert.equal(lanes.length, workers);
    assert.ok(nodes > 0 && lanes.every(({ findings, bytes }) => findings > 0 === cores > 1 && bytes < 32e6));
    answers.push(answer);
    await page.close();
  }
  assert.equal(answers[0].exact, true);
  assert.deepEqual(answers[1], answers[0]);
});

test('lanes that help a proof are at most three, give way to other jobs, and end with it', async () => {
  const page = await site.post('', { scripts: ['masume-reversi.min.js'], before: withCores(16) });
  await page.evaluate((request) => {
    window.stopper = new AbortController();
    Masume.solve('reversi', { ...request, timeMs: Infinity, signal: window.stopper.signal }).catch(() => {});
  }, ENDLESS_ENDGAME);
  await until('the helpers to start', () => page.workers().length === 4);
  const other = await page.evaluate(({ board }) => Masume.solve('reversi', { board, level: 6 }), LONG_ENDGAME);
  assert.ok(other.nodes > 100_000, 'it got a lane, and not just a trial');
  assert.equal(await page.evaluate(() => window.lanes.length), 4);
  await page.evaluate(() => window.stopper.abort());
  await until('the helpers to end', () => page.workers().length === 1);
});

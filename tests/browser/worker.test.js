import assert from 'node:assert/strict';
import { test } from 'node:test';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
/** Solvable, but with far too many solutions to prove which is shortest. */
const ENDLESS = { board: Array(29).fill('1'.repeat(29)).join('/'), colors: 6 };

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
  await widget.statusBecomes('Solvable in 5 presses.');
  // This outlasts the time that the first search had left.
  await page.evaluate((request) => Masume.solve('lights-out', { ...request, timeMs: 3200 }), ENDLESS);
  assert.equal(await widget.status(), 'Solvable in 5 presses.');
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

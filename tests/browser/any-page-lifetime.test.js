// Widgets come, go, crowd a page and crash, and the page is none the worse.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { divFor } from '../../www/catalog/snippets.js';
import { assertPlays, assertSolves, CATALOG, GAMES } from './support/games.js';
import { div } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();

/** Keeps each wasm instance's exports and memory, and counts compilations, timers and frames. */
function watchCosts() {
  const costs = (window.costs = { exports: [], memories: [], compilations: 0, timers: 0 });
  const { compileStreaming, instantiate } = WebAssembly;
  WebAssembly.compileStreaming = (source) => (costs.compilations++, compileStreaming(source));
  WebAssembly.instantiate = async (...given) => {
    const instance = await instantiate(...given);
    costs.exports.push(instance.exports);
    costs.memories.push(Object.values(instance.exports).find((value) => value instanceof WebAssembly.Memory));
    return instance;
  };
  for (const name of ['setTimeout', 'setInterval', 'requestAnimationFrame']) {
    const start = window[name];
    window[name] = (callback, ...rest) => start(() => (costs.timers++, callback()), ...rest);
  }
}
const watched = { before: (page) => page.addInitScript(watchCosts) };

async function meterOn(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  return async ({ collects = false } = {}) => {
    for (let pass = 0; collects && pass < 3; pass++) await devtools.send('HeapProfiler.collectGarbage');
    const { metrics } = await devtools.send('Performance.getMetrics');
    const costs = await page.evaluate(() => ({
      wasmBytes: window.costs.memories.map(({ buffer }) => buffer.byteLength),
      compilations: window.costs.compilations,
      timers: window.costs.timers,
    }));
    return { ...Object.fromEntries(metrics.map(({ name, value }) => [name, value])), ...costs };
  };
}

for (const game of GAMES) {
  test(`${game} is added, moved, removed and put back after load, and keeps its game`, async () => {
    const page = await site.post('<section id="one"></section><section id="two"></section>');
    await page.evaluate(
      (html) => window.one.insertAdjacentHTML('beforeend', `<article>${html}</article>`),
      div(game, { save: 'off' }),
    );
    const widget = widgetOn(page);
    await assertPlays(widget);
    const played = await widget.state();

    await page.evaluate(() => window.two.append(window.one.firstChild));
    assert.deepEqual(await widget.state(), played);

    const host = await widget.host.elementHandle();
    await page.evaluate(() => (window.kept = window.two.removeChild(window.two.firstChild)).id);
    assert.equal(await host.evaluate((element) => Masume.widget(element)), undefined);
    await page.evaluate(() => window.one.append(window.kept));
    await widget.cell('d4').waitFor();
    assert.deepEqual(await widget.state(), played);
    await widget.press('undo');
    assert.equal((await widget.state()).moves, played.moves - 1);
  });
}

test('1,000 mounts and removals leave no listeners, nodes, workers or memory behind', async () => {
  const page = await site.post('', watched);
  const meter = await meterOn(page);
  const churn = (count) =>
    page.evaluate(
      async ([games, count]) => {
        for (let round = 0; round < count; round++) {
          const [game, way] = [games[round % games.length], round % 3];
          const host = document.createElement('div');
          const ready = new Promise((resolve) => host.addEventListener('masume:ready', resolve, { once: true }));
          if (way === 0) host.dataset.masume = game;
          document.body.append(host);
          if (way > 0) Masume.mount(host, { game });
          await ready;
          if (round % 50 === 0) await Masume.solve('lights-out', { board: '1' });
          if (way === 2) Masume.widget(host).destroy();
          host.remove();
        }
        window.events.length = 0;
      },
      [GAMES, count],
    );
  await churn(200);
  const before = await meter({ collects: true });
  await churn(1000);
  const after = await meter({ collects: true });
  for (const count of ['JSEventListeners', 'Nodes'])
    assert.ok(after[count] <= before[count], `${count}: ${before[count]} to ${after[count]}`);
  assert.deepEqual(after.wasmBytes, before.wasmBytes);
  // The engine's own compiled code grows a little. One leaked widget is far more than this share of it.
  assert.ok(
    after.JSHeapUsedSize - before.JSHeapUsedSize < 1000 * 300,
    `${before.JSHeapUsedSize} to ${after.JSHeapUsedSize} bytes`,
  );
  assert.equal(page.workers().length, 0);
});

test('20 widgets share one module and one worker, and those off screen do nothing while one is played', async () => {
  const divs = Array.from({ length: 20 }, (_, nth) => div(GAMES[nth % GAMES.length]));
  const page = await site.post(divs.join(''), watched);
  const meter = await meterOn(page);
  await page.waitForFunction(() =>
    [...document.querySelectorAll('[data-masume]')].every((host) => !host.shadowRoot.getAnimations().length),
  );
  await page.waitForTimeout(200);

  const before = await meter();
  await page.waitForTimeout(1200);
  const after = await meter();
  for (const count of ['timers', 'LayoutCount', 'RecalcStyleCount']) assert.equal(after[count], before[count], count);
  assert.deepEqual([after.compilations, after.wasmBytes.length], [1, 1]);

  await page.evaluate(() => {
    window.changes = 0;
    const observer = new MutationObserver((changes) => (window.changes += changes.length));
    for (const { shadowRoot } of [...document.querySelectorAll('[data-masume]')].slice(1))
      observer.observe(shadowRoot, { subtree: true, childList: true, attributes: true, characterData: true });
  });
  await assertPlays(widgetOn(page));
  await assertSolves(page);
  assert.equal(await page.evaluate(() => window.changes), 0);
  assert.equal(page.workers().length, 1);
  await assertPlays(widgetOn(page, 19));
});

test('of 20 snippets, those far down the page start only when the reader or a link reaches them', async () => {
  const page = await site.post('', { scripts: [] });
  const snippets = Array.from({ length: 20 }, (_, nth) => divFor(CATALOG[GAMES[nth % GAMES.length]], {}, 'Game'));
  const address = site.publish(
    `<!doctype html>${snippets.join('')}<script src="${site.assets}/masume.min.js" defer></script>`,
  );
  const started = () =>
    page.locator('[data-masume]').evaluateAll((hosts) => hosts.flatMap((host, nth) => (host.shadowRoot ? [nth] : [])));
  await page.goto(address);
  await assertPlays(widgetOn(page, 4));
  await assertPlays(widgetOn(page, 0));
  assert.ok((await started()).every((nth) => nth < 8));

  await widgetOn(page, 16).host.scrollIntoViewIfNeeded();
  await assertPlays(widgetOn(page, 16));
  assert.ok(!(await started()).includes(12));
  const record = await widgetOn(page, 16).call('record');

  // Widgets 12 and 16 are the fourth and fifth of their game, in whatever order they start.
  await page.evaluate((record) => (location.hash = `masume=${record}&at=3`), record);
  await widgetOn(page, 12).cell('d4').waitFor();
  assert.equal(await widgetOn(page, 12).call('record'), record);
  await page.goto('about:blank');
  await page.goto(`${address}#masume=${record}&at=3`);
  await widgetOn(page, 12).cell('d4').waitFor();
  assert.equal(await widgetOn(page, 12).call('record'), record);
  await widgetOn(page, 16).host.scrollIntoViewIfNeeded();
  await widgetOn(page, 16).cell('d4').waitFor();
  assert.equal(await widgetOn(page, 16).call('record'), record, 'its save was found');
});

for (const game of GAMES) {
  test(`a panic in ${game} shows a message, reaches the console, spares the others, and can be carried on from the last move`, async () => {
    const page = await site.post([game, ...GAMES].map((each) => div(each, { save: 'off' })).join(''), {
      lang: 'en',
      ...watched,
    });
    const logged = [];
    page.on('console', (entry) => logged.push(entry.text()));
    const widget = widgetOn(page);
    await assertPlays(widget);
    const played = await widget.state();

    // The panic comes in the middle of an update, from the first DOM call of the next redraw.
    await widget.host.evaluate((host) => {
      const { setAttribute } = Element.prototype;
      Element.prototype.setAttribute = function (...given) {
        if (this.getRootNode() !== host.shadowRoot) return setAttribute.apply(this, given);
        Element.prototype.setAttribute = setAttribute;
        window.costs.exports[0].panic_for_test();
      };
    });
    await widget.button('undo').dispatchEvent('click');
    assert.equal(await widget.alert(), 'The game stopped because of an error.');
    assert.equal((await widget.events()).at(-1), 'error');
    assert.match(logged[0], /^panicked at crates\/web\/src\/\S+\.rs:\d+:\d+:\na test asked for this panic/);
    for (const nth of GAMES.keys()) await assertPlays(widgetOn(page, nth + 1));

    await widget.press('recover');
    await widget.cell('d4').waitFor();
    assert.deepEqual(await widget.state(), played);
    await widget.press('undo');
    await assertPlays(widget);
  });
}

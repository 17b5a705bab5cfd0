// A page's first widgets paint their boards one frame before their words and controls.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { GAMES } from './support/games.js';
import { SETUPS } from './support/setups.js';
import { div, settled } from './support/site.js';
import { useSite } from './support/widget.js';

const site = useSite();

/** Notes which parts each widget had when it became ready. */
function recordPartsAtReady() {
  window.partsOf = ({ shadowRoot }) =>
    ['[role=gridcell]', '.title', '.buttons button'].filter((selector) => shadowRoot.querySelector(selector));
  window.partsAtReady = [];
  document.addEventListener('masume:ready', ({ target }) => window.partsAtReady.push(window.partsOf(target)));
}

const BOARD = ['[role=gridcell]'];
const WHOLE = [...BOARD, '.title', '.buttons button'];
const before = (page) => page.addInitScript(recordPartsAtReady);
const partsAtReady = (page) => page.evaluate(() => window.partsAtReady);
const partsNow = (page) => page.locator('[data-masume]').evaluate((host) => window.partsOf(host));

for (const game of GAMES) {
  test(`${game}: the first widget starts as its board, and a later one whole`, async () => {
    const page = await site.game(game, {}, { before, reducedMotion: 'reduce' });
    assert.deepEqual(await partsNow(page), WHOLE);
    await page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), div(game));
    await settled(page);
    assert.deepEqual(await partsAtReady(page), [BOARD, WHOLE]);
  });
}

test('on a slow device the first widget is whole before the next one opens', async () => {
  const slowly = () =>
    document.addEventListener('masume:ready', () => {
      window.partsOfFirst = window.partsOf(document.querySelector('[data-masume]'));
      for (const end = performance.now() + 30; performance.now() < end;);
    });
  const page = await site.post(div('reversi') + div('minesweeper'), {
    before: (page) => before(page).then(() => page.addInitScript(slowly)),
  });
  assert.deepEqual([await page.evaluate(() => window.partsOfFirst), await partsAtReady(page)], [WHOLE, [BOARD, WHOLE]]);
});

test('a caller of Masume.mount gets a whole widget', async () => {
  const page = await site.post('<div id="host"></div>', { before });
  await page.evaluate(() => Masume.mount(document.getElementById('host'), { game: 'reversi' }));
  assert.deepEqual(await partsAtReady(page), [WHOLE]);
});

test('a move that a page makes as soon as the widget is ready is drawn and saved', async () => {
  const playAtReady = () =>
    document.addEventListener('masume:ready', ({ target, detail }) => {
      if (detail.moves === 0) Masume.widget(target).play('d2-d4');
      window.movesAtReady = detail.moves;
    });
  const page = await site.game('peg-solitaire', {}, { before: (page) => page.addInitScript(playAtReady) });
  assert.equal(await page.locator('.peg').count(), 31);
  await page.reload();
  await settled(page);
  assert.deepEqual([await page.evaluate(() => window.movesAtReady), page.errors], [1, []]);
});

test('a div that the page removes as soon as it is ready causes no error, and is whole when it comes back', async () => {
  const removeAtReady = () =>
    document.addEventListener('masume:ready', ({ target }) => (window.removed = target).remove(), { once: true });
  const page = await site.game(
    'lights-out',
    {},
    { before: (page) => before(page).then(() => page.addInitScript(removeAtReady)) },
  );
  await page.waitForFunction(() => window.removed);
  await page.evaluate(() => document.querySelector('main').append(window.removed));
  await page.locator('.buttons button').first().waitFor();
  assert.deepEqual([await partsNow(page), page.errors], [WHOLE, []]);
});

test('the words come in a hidden box, with the clock stopped, and in an iframe from another origin far down the page', async () => {
  const stopClock = async (page) => {
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
  };
  const script = `<script src="${site.assets}/masume-reversi.min.js"></script>`;
  const frame = `<iframe style="margin-top:9000px" src="${site.assets}/embed.html?game=reversi"></iframe>`;
  const page = await site.post('', { scripts: [] });
  await stopClock(page);
  await page.goto(site.publish(`<div hidden>${div('reversi')}</div>${script}${frame}`));
  for (const scope of [page, page.frameLocator('iframe')])
    await scope.locator('.buttons button').first().waitFor({ state: 'attached' });
  assert.equal(await page.evaluate(() => scrollY), 0);
});

/** Keeps every widget in its first frame until `endFirstFrames` is called. No widget then has to wait for its turn. */
function holdFirstFrames() {
  const reports = [];
  window.IntersectionObserver = class {
    constructor(callback) {
      reports.push(() => callback([], this));
    }
    observe() {}
    disconnect() {}
  };
  window.endFirstFrames = () => reports.splice(0).forEach((report) => report());
  performance.now = () => 1;
}

for (const width of [320, 900]) {
  test(`at ${width} px the words move no board and change no widget's height`, async () => {
    const page = await site.post('', {
      scripts: [],
      viewport: { width, height: 740 },
      before: (page) => page.addInitScript(holdFirstFrames),
    });
    const divs = SETUPS.map(([game, options]) => div(game.id, { ...options, save: 'off' })).join('');
    await page.locator('main').evaluate((main, html) => main.insertAdjacentHTML('beforeend', html), divs);
    await page.addScriptTag({ url: `${site.assets}/masume.min.js` });
    await page.waitForFunction((count) => window.events.length >= count, SETUPS.length);
    const [first, whole, gainedWords] = await page.evaluate(async () => {
      const hosts = [...document.querySelectorAll('[data-masume]')];
      const boxOf = (element) => JSON.stringify(element?.getBoundingClientRect());
      const boxes = () => hosts.map((host) => [boxOf(host), boxOf(host.shadowRoot.querySelector('[role=grid]'))]);
      const [first, boardsAlone] = [boxes(), hosts.filter((host) => host.shadowRoot.querySelector('.lower:empty'))];
      window.endFirstFrames();
      await new Promise((resume) => setTimeout(resume));
      const gainedWords = boardsAlone.filter((host) => host.shadowRoot.querySelector('.status'));
      return [first, boxes(), gainedWords.length];
    });
    SETUPS.forEach(([game, options], nth) =>
      assert.deepEqual(first[nth], whole[nth], `${game.id} ${JSON.stringify(options)}`),
    );
    assert.ok(gainedWords > SETUPS.length / 2);
  });
}

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { div } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
const scripts = ['masume-lights-out.min.js'];

test('a mounted widget plays, undoes, records, loads and is destroyed', async () => {
  const page = await site.post('<div id="place">fallback</div>', { scripts });
  const seen = await page.evaluate(async () => {
    const place = document.getElementById('place');
    const widget = await Masume.mount(place, { game: 'lights-out', board: '110/100/000', save: false });
    widget.play('Ｃ３');
    const [record, played] = [widget.record(), widget.state()];
    widget.undo();
    const undone = widget.state().board;
    widget.load(record);
    const loaded = widget.state();
    const isFound = Masume.widget(place) === widget;
    widget.destroy();
    return {
      played,
      undone,
      loaded,
      isFound,
      left: [Masume.widget(place), place.shadowRoot.childElementCount, localStorage.length],
    };
  });
  const played = { game: 'lights-out', board: '110/101/011', colors: 2, status: 'playing', moves: 1, busy: false };
  assert.deepEqual(seen, { played, undone: '110/100/000', loaded: played, isFound: true, left: [undefined, 0, 0] });
});

test('an illegal move or a bad record throws and changes nothing', async () => {
  const widget = widgetOn(await site.game('lights-out'));
  const record = await widget.call('record');
  for (const [method, argument, code] of [
    ['play', 'z9', 'bad-input'],
    ['play', undefined, 'bad-input'],
    ['load', record.slice(0, -1), 'bad-input'],
    ['load', record.replace('lights-out', 'reversi'), 'bad-input'],
    ['load', '1'.repeat(2 ** 20 + 1), 'too-large'],
  ]) {
    assert.equal((await widget.call(method, argument)).code, code);
  }
  assert.equal(await widget.call('record'), record);
});

test('events bubble with the state, and their handlers may call back in', async () => {
  const page = await site.game('lights-out', { board: '110/101/011' });
  await page.evaluate(() =>
    document.addEventListener('masume:move', ({ target }) => Masume.widget(target).play('c3'), { once: true }),
  );
  await widgetOn(page).click('a1');
  assert.deepEqual(
    await page.evaluate(() => window.events.map(({ name, detail }) => `${name} ${detail.moves} ${detail.status}`)),
    ['ready 0 playing', 'move 1 playing', 'move 2 won', 'end 2 won'],
  );
});

test('a bad option, board or game shows an error in that widget alone, as text', async () => {
  const markup = '<img src=x onerror=alert(1)>';
  const divs = [
    div('lights-out', { level: markup }),
    div('lights-out', { board: '01/0x' }),
    div('chess'),
    div('lights-out'),
  ];
  const page = await site.post(divs.join(''), { scripts, lang: 'en' });
  assert.ok((await widgetOn(page, 0).alert()).startsWith(`level "${markup}" cannot be used.`));
  assert.match(await widgetOn(page, 1).alert(), /Row 2, column 2: "x"/);
  assert.match(await widgetOn(page, 2).alert(), /"chess" cannot be used. Allowed: .*lights-out/);
  assert.deepEqual(await widgetOn(page, 0).events(), ['error']);
  await widgetOn(page, 3).click('a1');
  assert.deepEqual(await widgetOn(page, 3).events(), ['ready', 'move']);
  const mounting = () =>
    Masume.mount(document.createElement('div'), { game: 'lights-out', level: 17 }).catch(({ code }) => code);
  assert.equal(await page.evaluate(mounting), 'bad-input');
});

test('language and theme follow the page unless the options say otherwise', async () => {
  const body = `<section lang="en-GB" style="background:oklch(0.2 0 0)">${div('lights-out')}${div('lights-out', { lang: 'ja', theme: 'light' })}</section>${div('lights-out')}`;
  const page = await site.post(body, { scripts });
  const looks = () =>
    page.locator('.masume').evaluateAll((roots) => roots.map((root) => `${root.lang} ${root.dataset.theme}`));
  assert.deepEqual(await looks(), ['en dark', 'ja light', 'ja light']);
  await page.evaluate(() => (document.body.style.background = '#111'));
  assert.deepEqual(await looks(), ['en dark', 'ja light', 'ja dark']);
});

test('the board is one tab stop, and takes only the keys that it uses', async () => {
  const page = await site.game('lights-out');
  await page.evaluate(
    () => ((window.heard = []), document.addEventListener('keydown', ({ key }) => window.heard.push(key))),
  );
  const focused = () =>
    page.evaluate(
      () =>
        document.activeElement.shadowRoot.activeElement.matches('[role=gridcell]') &&
        document.activeElement.shadowRoot.activeElement.dataset.cell,
    );
  const visited = [];
  for (const key of ['Tab', 'End', 'PageDown', 'ArrowDown', 'ArrowLeft', 'j', 'Tab', 'Shift+Tab']) {
    await page.keyboard.press(key);
    visited.push(await focused());
  }
  assert.deepEqual(visited, ['a1', 'd1', 'd4', 'd4', 'c4', 'c4', false, 'c4']);
  assert.deepEqual(
    (await page.evaluate(() => window.heard)).filter((key) => !['Tab', 'Shift'].includes(key)),
    ['j'],
  );
});

test('Ctrl+End and Ctrl+Home go to the last and the first cell of every board', async () => {
  const boards = [
    ['lights-out', {}, 'd4', 'a1'],
    ['minesweeper', {}, 'h8', 'a1'],
    ['reversi', {}, 'h8', 'a1'],
    ['peg-solitaire', {}, 'e7', 'c1'],
    ['peg-solitaire', { layout: 'triangle' }, 'e5', 'a1'],
  ];
  const page = await site.post(boards.map(([game, options]) => div(game, options)).join(''));
  for (const [nth, [game, , last, first]] of boards.entries()) {
    const { host } = widgetOn(page, nth);
    await host.locator('[data-cell][tabindex="0"]').focus();
    for (const [key, cell] of Object.entries({ End: last, Home: first })) {
      await page.keyboard.press(`Control+${key}`);
      assert.equal(await host.locator(':focus').getAttribute('data-cell'), cell, game);
    }
  }
});

test('a wide board pans inside its frame with cells of 24 px', async () => {
  const page = await site.game('lights-out', { size: '32x8', colors: 2 }, { viewport: { width: 320, height: 700 } });
  assert.equal((await widgetOn(page).cell('a1').boundingBox()).width, 24);
  await widgetOn(page).click('af8');
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

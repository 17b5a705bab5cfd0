import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fixture } from './support/fixtures.js';
import { settled } from './support/site.js';
import { assertAccessible, solverOf, useSite, widgetOn } from './support/widget.js';

const site = useSite();
const solve = solverOf('lights-out');

/** The cells to press, each as often as it is needed. */
async function solution(page, widget) {
  const { presses } = await solve(page, await widget.state());
  const cellsOf = (row, y) => [...row].flatMap((times, x) => Array(Number(times)).fill(`${'abcdefgh'[x]}${y + 1}`));
  return presses.split('/').flatMap(cellsOf);
}

test('a dealt puzzle is cleared by clicks in exactly its level, and then ignores presses', async () => {
  const page = await site.game('lights-out');
  const widget = widgetOn(page);
  assert.deepEqual(await widget.host.locator('label.radio').allTextContents(), [
    '6手 難易度:★',
    '8手 難易度:★★',
    '10手 難易度:★★★',
    '12手 難易度:★★★★',
  ]);
  for (const level of [6, 12]) {
    await widget.choose('level', level);
    await widget.idle();
    await widget.click(...(await solution(page, widget)), 'a1');
    assert.equal(await widget.status(), 'クリア!');
    assert.equal(await widget.host.locator('.count').textContent(), `${level}手かかりました`);
    assert.deepEqual(await widget.state(), {
      game: 'lights-out',
      board: '0000/0000/0000/0000',
      colors: 3,
      status: 'won',
      moves: level,
      busy: false,
    });
  }
  assert.deepEqual((await widget.events()).slice(0, 8), ['ready', ...Array(6).fill('move'), 'end']);
});

test('a level waits for Start during a game, and Reset returns to the same puzzle', async () => {
  const page = await site.game('lights-out');
  const widget = widgetOn(page);
  const { board } = await widget.state();
  await widget.click('b2');
  await widget.choose('level', 10);
  assert.equal((await widget.state()).moves, 1);
  await widget.press('reset');
  assert.equal((await widget.state()).board, board);
  await widget.press('start');
  await widget.idle();
  assert.equal((await solution(page, widget)).length, 10);
});

test('it is finished by keyboard alone', async () => {
  const page = await site.game('lights-out', { seed: 'keys' }, { lang: 'en' });
  const widget = widgetOn(page);
  await page.keyboard.press('Tab');
  for (const [index, cell] of (await solution(page, widget)).entries()) {
    await widget.arrowTo(cell);
    await page.keyboard.press(index % 2 ? 'Enter' : 'Space');
  }
  assert.equal(await widget.status(), 'Cleared!');
});

test('it is finished from the accessibility tree alone, by following hints', async () => {
  const page = await site.game('lights-out', { level: 8 }, { lang: 'en' });
  for (let press = 0; press < 8; press++) {
    await page.getByRole('button', { name: 'Hint' }).click();
    await page.getByRole('gridcell', { name: /^[a-d][1-4], (off|red|green), hint$/ }).click();
  }
  assert.equal(await page.getByRole('status').textContent(), 'Cleared!');
});

test('the replay plays a whole solution', async () => {
  const page = await site.game('lights-out', { board: '110/101/011' });
  const widget = widgetOn(page);
  await widget.openMore();
  await widget.press('solve');
  await widget.statusBecomes('クリア!');
  assert.equal((await widget.state()).moves, 2);
});

test('a stage at par earns three stars, which outlast a reload', async () => {
  const page = await site.game('lights-out', { mode: 'stages' });
  const widget = widgetOn(page);
  await widget.click(...(await solution(page, widget)));
  assert.equal(await widget.status(), 'ステージ 1/60 クリア! ★★★');
  await widget.press('start');
  await page.reload();
  await settled(page);
  assert.match(await widget.status(), /^ステージ 2\/60/);
  assert.equal(await widget.button('stage').getAttribute('data-stars'), '★★★');
});

test('the solver toggles one lamp, says when there is no solution, shows presses and clears', async () => {
  const page = await site.game('lights-out', { mode: 'solver' });
  const widget = widgetOn(page);
  const presses = () =>
    widget.host
      .locator('[role=grid]')
      .nth(1)
      .locator('.press')
      .evaluateAll((cells) => cells.map((cell) => cell.dataset.cell));
  await widget.click('a1');
  await widget.press('solve');
  await widget.statusBecomes('この盤面には解がありません。');
  await widget.click('b1', 'a2');
  await widget.press('solve');
  await widget.statusBecomes('解けます。最短1手です。');
  assert.deepEqual(await presses(), ['a1']);
  await widget.press('clear');
  assert.deepEqual(await presses(), []);
  assert.equal((await widget.state()).board, '00000/00000/00000/00000/00000');
});

test('the editor takes a pasted board, keeps a bad paste for correction, repairs and plays', async () => {
  const page = await site.game('lights-out', { mode: 'solver' }, { lang: 'en' });
  const widget = widgetOn(page);
  const box = widget.host.locator('textarea');
  await widget.openMore();
  await box.fill('１ １ ０ ０\n１ ０ ？');
  assert.equal(await widget.alert(), 'Row 2, column 3: "？" is not a cell of this game.');
  assert.equal(await box.inputValue(), '１ １ ０ ０\n１ ０ ？');
  await box.fill('●●○○\n●○○○\n○○○○\n○○○●');
  await widget.press('repair');
  await widget.press('play');
  await widget.click(...(await solution(page, widget)));
  assert.equal(await widget.status(), 'Cleared!');
});

test('Masume.solve gives the true minimum, proves impossibility and refuses bad input', async () => {
  const page = await site.game('lights-out');
  const { presses, ...answer } = await solve(page, { board: '2222/2221/2101/1000' });
  assert.deepEqual(answer, { result: 'solved', count: 7, optimal: true });
  assert.match(presses, /^([012]{4}\/){3}[012]{4}$/);
  assert.deepEqual(await solve(page, { board: '10' }), { result: 'impossible' });
  const codeOf = (request) =>
    page.evaluate((request) => window.Masume.solve('lights-out', request).catch(({ code }) => code), request);
  assert.equal(await codeOf({ board: '01/2' }), 'bad-input');
  assert.equal(await codeOf({ board: '0'.repeat(33) }), 'too-large');
  assert.equal(await codeOf({ board: '01', colors: 7 }), 'too-large');
});

test('wasm deals the daily puzzles that are pinned natively', async () => {
  const pinned = fixture('lights-out-daily.txt');
  const page = await site.game('lights-out');
  const deal = async (seed) =>
    (await Masume.mount(document.createElement('div'), { game: 'lights-out', seed })).state().board;
  for (const [date, board] of pinned.map((line) => line.split(' ')))
    assert.equal(await page.evaluate(deal, date), board);
});

test('axe finds nothing in any mode, theme or language', async () => {
  const divs = ['play', 'stages', 'solver'].flatMap((mode) =>
    [
      ['light', 'ja'],
      ['dark', 'en'],
    ].map(
      ([theme, lang]) =>
        `<div data-masume="lights-out" data-mode="${mode}" data-theme="${theme}" data-lang="${lang}" data-seed="daily"></div>`,
    ),
  );
  const page = await site.post(divs.join(''), {
    scripts: ['masume-lights-out.min.js'],
    viewport: { width: 320, height: 700 },
  });
  for (const index of divs.keys()) {
    await widgetOn(page, index).click('a1');
    await widgetOn(page, index).openMore();
  }
  await assertAccessible(page);
});

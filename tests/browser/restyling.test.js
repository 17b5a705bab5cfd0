// A move restyles what it changed. Restyling the whole board or list would cost a phone more than the move itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { traceDuring } from '../../scripts/lib/browser.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
/** A few cells with their pieces, and a button or two. */
const MOST_ELEMENTS = 40;
const GAMES = {
  'lights-out': [{ board: Array(9).fill('100000000').join('/') }, 'a1 b2 c3 d4 '.repeat(20)],
  minesweeper: [{ level: 'expert', seed: 1 }, '!a1 !b2 !c3 !d4 '.repeat(20)],
  reversi: [{}, 'f5 d6 c5 b4 c4 g5 b6 e3 f4 a7 d2 b3 e6 d7 a4 c1 e2 f2 e7 f6 d3 c6 h5 f8 d8 g4 a2 e8 g6 h6'],
  'peg-solitaire': [{}, 'd2-d4 f3-d3 e1-e3 e4-e2 c1-e1 e1-e3'],
};

/** Chromium does not count what it restyles inside a size container. */
function withoutContainers(host) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('* { container-type: normal !important }');
  host.shadowRoot.adoptedStyleSheets.push(sheet);
}

async function countRestyled(page, act) {
  const drawn = () => page.evaluate(() => new Promise((resume) => requestAnimationFrame(() => setTimeout(resume))));
  await drawn();
  const events = await traceDuring(page, () => act().then(drawn));
  const restylings = events.filter(({ name }) => name === 'UpdateLayoutTree');
  return restylings.reduce((sum, { args }) => sum + args.elementCount, 0);
}

for (const [game, [options, moves]] of Object.entries(GAMES)) {
  for (const mode of ['play', 'replay']) {
    test(`a move in ${game}'s ${mode} mode restyles few elements`, async () => {
      const ofMode = mode === 'replay' ? { mode, moves } : {};
      const page = await site.game(game, { ...options, ...ofMode }, { reducedMotion: 'reduce' });
      const widget = widgetOn(page);
      await widget.host.evaluate(withoutContainers);
      const play = async (move) => assert.equal((await widget.call('play', move))?.code, undefined);
      const [first, second, third] = moves.split(' ');
      await play(first);
      await play(second);
      const count = await countRestyled(page, () => play(third));
      assert.ok(count > 0 && count <= MOST_ELEMENTS, `${count} elements`);
    });
  }
}

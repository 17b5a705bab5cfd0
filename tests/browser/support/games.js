// What tests that cover every game need to know about each.
import assert from 'node:assert/strict';
import { catalogOf, readSpecs } from '../../../scripts/lib/catalog.js';
import { DIST } from './site.js';

export const CATALOG = catalogOf(readSpecs(DIST));
export const GAMES = Object.keys(CATALOG);

/** For each game: cells to click for one move of its default game, and a short game to its end. */
export const PLAYS = {
  'lights-out': { move: ['b2'], options: { board: '110/100/000' }, clicks: ['c3', 'a1', 'c3'], status: 'won' },
  minesweeper: { move: ['d4'], options: { board: 'x.../..../..../...x' }, clicks: ['b1', 'd1'], status: 'won' },
  reversi: { move: ['f5'], options: {}, clicks: 'd3 c3 b3 d2 e1 d6 d7 e3 f4'.split(' '), status: 'over' },
  'peg-solitaire': { move: ['d2', 'd4'], options: { board: 'oo.o.' }, clicks: ['a1', 'c1', 'c1', 'e1'], status: 'won' },
};

/** The widget's state, once it is running and not busy. */
const stateAtRest = (widget) =>
  widget.host.evaluate(async (host) => {
    for (const deadline = Date.now() + 30_000; Date.now() < deadline; await new Promise(requestAnimationFrame)) {
      const state = window.Masume?.widget(host)?.state();
      if (state && !state.busy) return state;
    }
    throw new Error(`The widget never came to rest: ${host.shadowRoot?.textContent}`);
  });

/** Makes a move by clicking, and checks that the game took it. */
export async function assertPlays(widget) {
  const before = await stateAtRest(widget);
  // Forced clicks are real ones that do not wait for two still frames, which hundreds of moves have no time for.
  for (const name of PLAYS[before.game].move) await widget.cell(name).click({ force: true });
  const after = await stateAtRest(widget);
  assert.ok(after.moves > before.moves, `${before.game} took no move`);
  assert.notEqual(after.board, before.board);
}

/** Keeps a page's layout shifts, with what moved, in `window.shifts`. It is for `addInitScript`. */
export function recordShifts() {
  window.shifts = [];
  const describe = ({ node, previousRect: from, currentRect: to }) =>
    `${node?.nodeName}.${node?.className} from ${from.x},${from.y} to ${to.x},${to.y}`;
  new PerformanceObserver((list) => {
    for (const { value, sources } of list.getEntries()) window.shifts.push({ value, moved: sources.map(describe) });
  }).observe({ type: 'layout-shift', buffered: true });
}

/**
 * Holds back the games' scripts until the page has settled without them, as a slow network would. What moved before
 * then, such as text in a theme's web font, is forgotten.
 */
export function delayScripts(page) {
  let settling;
  const settle = async () => {
    const isSettled = () =>
      performance.getEntriesByName('first-contentful-paint').length &&
      document.readyState !== 'loading' &&
      [...document.fonts].every(({ status }) => status !== 'loading');
    await page.waitForFunction(isSettled, null, { polling: 20 });
    await shiftsOn(page);
    await page.evaluate(() => (window.shifts.length = 0));
  };
  return page.route(/masume[\w-]*\.min\.js/, async (route) => {
    await (settling ??= settle());
    await route.continue();
  });
}

export const shiftsOn = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return window.shifts;
  });

export async function assertSolves(page) {
  const answer = await page.evaluate(() => window.Masume.solve('lights-out', { board: '111/111/111' }));
  assert.equal(answer.presses, '101/010/101');
}

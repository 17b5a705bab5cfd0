// Opening what an author already has: a position, a game, a file of games, a link, or code made earlier.
/** @import { GameEntry, Options } from '../../catalog/types.js' */
/** @import { Bench, Reading } from '../types.js' */
import { keyword } from '../../catalog/keyword.js';
import { modeOf, withKind } from '../../catalog/kinds.js';
import { button, field, row } from '../controls.js';
import { make, say } from '../dom.js';
import { setupOf } from '../engine.js';
import { writeTree } from '../line.js';
import { optionsIn } from '../reopen.js';

/** Each name takes a reading of the whole file, so later games go by their numbers. */
const MOST_NAMED = 100;
const CELL_NAME = /(^|[^\da-z])[a-z]{1,2}\d/i;

/**
 * The options that give a reading's position and moves.
 * @type {(game: GameEntry, reading: Reading) => Options}
 */
export function optionsFor(game, reading) {
  const { board, turn, lattice, colors, mines, black, white } = reading;
  const isUsual = board === game.palette?.sample && game.palette.hasStandardStart && turn === 'black';
  const total = board.includes(game.palette?.counted ?? '') ? undefined : mines;
  const all = {
    board: isUsual ? '' : board,
    turn,
    lattice,
    colors,
    mines: total,
    black,
    white,
    moves: writeTree(reading),
  };
  return Object.fromEntries(Object.entries(all).map(([name, value]) => [name, String(value ?? '')]));
}

/** @type {(bench: Bench, found: Options) => Promise<void>} */
async function reopen(bench, { game: typed = '', record, ...found }) {
  const game = CATALOG[keyword(typed)];
  if (!game) throw new Error(say(`There is no game named “${typed}”.`, `「${typed}」というゲームはありません。`));
  /** @type {Options} */
  const options = {};
  for (const { name, values } of game.controls) {
    const choice = keyword(found[name] ?? '')
      .replace('true', 'on')
      .replace('false', 'off');
    if (found[name]) options[name] = values?.includes(choice) ? choice : found[name];
  }
  if (record) Object.assign(options, optionsFor(game, await bench.engine.read(game, { record })));
  bench.replace({ game: game.id, options });
  const unknown = Object.keys(found).filter((name) => found[name] && !options[name] && !record);
  if (unknown.length)
    bench.tell(
      say(`Left out, as no option: ${unknown.join(', ')}.`, `オプションにないので省きました: ${unknown.join(', ')}`),
    );
}

/**
 * A text is tried as a board, as moves from the present one, and as moves from the standard start. If it is none of
 * them, the error is that of the likeliest.
 * @param {Bench} bench
 * @param {string} text
 * @param {number} nth which game of a file, from 1
 */
function readPasted({ engine, game, options, start }, text, nth) {
  const asBoard = () => engine.read(game, { board: text, lattice: options.stages && options.lattice });
  const asMoves = [
    () =>
      engine.read(game, { ...setupOf(options), board: start?.board, lattice: start?.lattice, moves: text, game: nth }),
    ...(game.palette?.hasStandardStart ? [() => engine.read(game, { moves: text, game: nth })] : []),
  ];
  const hasCells = CELL_NAME.test(text.normalize('NFKC'));
  const isOneRow = !/[/\n]/.test(text.trim());
  const tries = hasCells && isOneRow ? [...asMoves, asBoard] : [asBoard, ...asMoves];
  const likeliest = hasCells ? asMoves[0] : asBoard;
  return [...tries, likeliest].reduce(
    (failed, next) => failed.catch(next),
    /** @type {Promise<Reading>} */ (Promise.reject()),
  );
}

/** @type {(bench: Bench, nth: number) => Promise<Reading>} */
async function useGame(bench, nth) {
  const { game, options, picks } = bench;
  const reading = await readPasted(bench, picks.pasted, nth);
  const read = optionsFor(game, reading);
  picks.nth = nth;
  picks.played = undefined;
  if (modeOf(options) !== 'stages') {
    const kind = options.seed === 'daily' ? withKind(game, options, 'game') : options;
    bench.replace({ game: game.id, options: { ...kind, step: '', answer: '', target: '', ...read } });
  } else if (options.stages) {
    const { board, turn = '' } = reading.line.length
      ? await bench.engine.stateOf(game, { ...read, mode: 'diagram' })
      : reading;
    bench.change({ board, turn, target: '' });
  } else bench.change({ stages: reading.board });
  return reading;
}

/** @param {Bench} bench */
async function open(bench) {
  const { picks } = bench;
  picks.games = [];
  const found = optionsIn(picks.pasted);
  if (found) return reopen(bench, found);
  const { games, likelier } = await useGame(bench, 1);
  if (likelier)
    bench.tell(say(`If you meant ${likelier}, write it that way.`, `${likelier} のつもりなら、そう書いてください。`));
  for (let nth = 1; games > 1 && nth <= games; nth++) {
    const named = nth <= MOST_NAMED ? await readPasted(bench, picks.pasted, nth).catch(() => undefined) : undefined;
    picks.games.push(`${nth}. ${[named?.black, named?.white].filter(Boolean).join(' – ')}`);
  }
}

/** @param {Bench} bench */
export function pasteBox(bench) {
  const { picks } = bench;
  /** @param {{ target: HTMLInputElement }} event */
  const openFile = ({ target }) =>
    bench.act(async () => {
      picks.pasted = (await target.files?.[0]?.text()) ?? '';
      target.value = '';
      await open(bench);
    });
  const games =
    picks.games.length > 0 &&
    field({
      name: 'nth',
      label: say(`Which of its ${picks.games.length} games`, `${picks.games.length}局のうち、使う対局`),
      value: String(picks.nth),
      choices: picks.games.map((name, index) => [String(index + 1), name]),
      onChange: (nth) => bench.act(() => useGame(bench, Number(nth))),
    });
  const text = field({
    name: 'pasted',
    label: say('A position, moves, a shared link, or code made earlier', '盤面、棋譜、共有リンク、以前に作ったコード'),
    value: picks.pasted,
    isLong: true,
    onChange: (pasted) => bench.act(() => Object.assign(picks, { pasted, games: [] })),
  });
  const buttons = row(
    button(say('Open', '開く'), () => bench.act(() => picks.pasted.trim() && open(bench))),
    make('input', { type: 'file', 'aria-label': say('Open a file', 'ファイルを開く'), onchange: openFile }),
  );
  return make(
    'details',
    {},
    make('summary', {}, say('Paste or reopen', '貼り付け・再編集')),
    make('div', { class: 'stack' }, text, buttons, games),
  );
}

// Drawing the first position, and the one to reach.
/** @import { Palette } from '../../catalog/types.js' */
/** @import { Bench, Panel } from '../types.js' */
import { ILLUSTRATED } from '../../catalog/common-wording.js';
import { modeOf } from '../../catalog/kinds.js';
import { emptied, isCounted, painted, paletteCell, resized, rowsOf, symbolAt } from '../board.js';
import { button, field, radios, row } from '../controls.js';
import { lang, make, say } from '../dom.js';
import { drawPicture } from '../picture.js';

/** Without a number of colours, clicks go through these, and the rest have their brushes. */
const USUAL_COLORS = 3;
/** The modes in which a minefield may be given as a player sees it. */
const SEEN_IN = ['diagram', 'quiz', 'stages', 'solver'];

/** @type {(bench: Bench) => { palette: Palette, board: string }} */
const drawingOf = ({ game, start }) => ({ palette: /** @type {Palette} */ (game.palette), board: start?.board ?? '' });

/**
 * The symbols that can be drawn on a board, and those of them that a plain click goes through.
 * @param {Bench} bench
 * @param {string} board
 */
function symbolsFor(bench, board) {
  const { palette } = drawingOf(bench);
  const all = palette.cells.filter(({ look }) => look !== 'safe').map(({ symbol }) => symbol);
  if (palette.countedBy) {
    const count = Number(bench.options[palette.countedBy]);
    const inUse = 1 + all.findLastIndex((symbol) => board.includes(symbol));
    return { brushes: all.slice(0, count || undefined), cycle: all.slice(0, count || Math.max(inUse, USUAL_COLORS)) };
  }
  if (!palette.counted) return { brushes: all, cycle: all };
  const laid = [all[0], palette.counted, '0'];
  const isSeen = SEEN_IN.includes(modeOf(bench.options)) && !isCounted(palette, board);
  return isSeen
    ? { brushes: all, cycle: all.filter((symbol) => symbol !== palette.counted) }
    : { brushes: laid, cycle: laid };
}

/** @type {(bench: Bench, board: string, cell: string) => string} */
function clicked(bench, board, cell) {
  const { palette } = drawingOf(bench);
  const { brushes, cycle } = symbolsFor(bench, board);
  const drawn = symbolAt(board, cell);
  const old = isCounted(palette, board) ? drawn.replace(/\d/, '0') : drawn;
  const { brush } = bench.picks;
  if (brushes.includes(brush)) return painted(palette, board, cell, old === brush ? brushes[0] : brush);
  return painted(palette, board, cell, cycle[cycle.indexOf(old) + 1] ?? cycle[0]);
}

/** @type {(bench: Bench, board: string) => HTMLElement} */
function brushPicker(bench, board) {
  const { palette } = drawingOf(bench);
  const { brushes } = symbolsFor(bench, board);
  /** @param {string} symbol */
  const swatch = (symbol) => {
    const name = paletteCell(palette, symbol)?.name[lang];
    const picture = drawPicture(palette, { board: symbol, showsGaps: true });
    return make('span', { class: 'swatch', role: 'img', 'aria-label': name, title: name }, picture);
  };
  return radios(
    'brush',
    say('What a click draws', 'クリックで置くもの'),
    [
      ['', say('Each in turn', '順に切り替え')],
      ...brushes.map((symbol) => /** @type {[string, Node]} */ ([symbol, swatch(symbol)])),
    ],
    brushes.includes(bench.picks.brush) ? bench.picks.brush : '',
    (brush) => bench.act(() => (bench.picks.brush = brush)),
  );
}

/**
 * A board that came from a layout takes its lattice along, which the layout no longer gives.
 * @type {(bench: Bench, board: string) => Record<string, string>}
 */
const asOptions = ({ start }, board) => (start?.lattice ? { board, lattice: start.lattice } : { board });

/** @type {(bench: Bench, side: 'width' | 'height') => HTMLElement} */
function sizeField(bench, side) {
  const { palette, board } = drawingOf(bench);
  const { picks } = bench;
  /** @param {string} board */
  const sizeOf = (board) => ({ width: rowsOf(board)[0].length, height: rowsOf(board).length });
  /** @param {string} text */
  const lengthIn = (text) => {
    const length = Number(text.normalize('NFKC'));
    return Number.isInteger(length) && length >= 1 && length <= palette.most ? length : 0;
  };
  /** Each key starts from the drawing as it was, so that the 1 of 10 cuts nothing off. */
  function resize(/** @type {string} */ text) {
    const options = picks.sizing?.options ?? { board: drawingOf(bench).board, target: bench.options.target ?? '' };
    picks.sizing = { side, text, options };
    const { width, height } = Object.assign(sizeOf(options.board), lengthIn(text) > 0 && { [side]: lengthIn(text) });
    const target = options.target && resized(palette, options.target, width, height);
    bench.change({ ...asOptions(bench, resized(palette, options.board, width, height)), target }, side);
  }
  const isWrong = picks.sizing?.side === side && !lengthIn(picks.sizing.text);
  const range = say(`From 1 to ${palette.most}.`, `1 から ${palette.most} までです。`);
  return field({
    name: side,
    label: side === 'width' ? say('Width', '横') : say('Height', '縦'),
    value: String(sizeOf(board)[side]),
    help: range,
    problem: isWrong ? range : '',
    onChange: (text) => bench.act(() => resize(text)),
    attributes: {
      inputmode: 'numeric',
      onblur: () =>
        bench.act(() => {
          const typed = picks.sizing?.text;
          picks.sizing = undefined;
          if (typed && !lengthIn(typed))
            bench.tell(say(`“${typed}” was not used. ${range}`, `「${typed}」は使えません。${range}`));
        }),
    },
  });
}

/** @type {Panel} */
export const BOARD_PANEL = {
  name: say('Draw', '描く'),
  board: drawingOf,
  click: (bench, cell) => bench.change(asOptions(bench, clicked(bench, drawingOf(bench).board, cell))),
  controls(bench) {
    const { palette, board } = drawingOf(bench);
    const empty = () => bench.change(asOptions(bench, emptied(palette, drawingOf(bench).board)));
    const mode = modeOf(bench.options);
    const needsBoard = mode === 'stages' || (ILLUSTRATED.includes(mode) && !palette.hasStandardStart);
    const drop = () => bench.change({ board: '', turn: '', lattice: '', moves: '', target: '' });
    return [
      brushPicker(bench, board),
      palette.most > 0 && make('div', { class: 'fields' }, sizeField(bench, 'width'), sizeField(bench, 'height')),
      row(
        button(say('Empty the board', '盤を空にする'), () => bench.act(empty)),
        !needsBoard &&
          !!bench.options.board &&
          button(say('Use no board of my own', '自作の盤面をやめる'), () => bench.act(drop)),
      ),
    ];
  },
};

/** @param {Bench} bench */
const targetOf = (bench) => bench.options.target || emptied(drawingOf(bench).palette, drawingOf(bench).board);

/** @type {Panel} */
export const TARGET_PANEL = {
  name: say('Target', '目標'),
  board: (bench) => ({ board: targetOf(bench) }),
  click: (bench, cell) => bench.change({ target: clicked(bench, targetOf(bench), cell) }),
  controls: (bench) => [
    make(
      'small',
      {},
      say(
        'Draw the board to reach. Without one, the aim is the game’s own.',
        '目指す盤面を描きます。描かなければ、ふつうのクリアが目標です。',
      ),
    ),
    brushPicker(bench, targetOf(bench)),
    row(
      button(
        say('Use no target', '目標をやめる'),
        !!bench.options.target && (() => bench.act(() => bench.change({ target: '' }))),
      ),
    ),
  ],
};

// The room to keep for a widget, so that the article does not move when it appears: its board's shape, and a constant.
// The lengths are those of crates/web/src/style, and tests hold them against the real widgets.
/** @import { Frame, GameEntry, Options } from './types.js' */

/** @type {Frame} */
export const FRAME = {
  around: { play: 181, minimal: 144, replay: 235 },
  inset: 26,
  caption: 25,
  ruler: 12,
  diagramWidth: 360,
  tallestBoard: 480,
  width: 440,
  widthPerColumn: 0,
  cell: 96,
  shapes: {},
  usual: [8, 8],
};

/** @type {Record<string, Partial<Frame>>} */
export const FRAMES = {
  'lights-out': { width: 400, usual: [5, 5] },
  minesweeper: {
    around: { ...FRAME.around, solver: 211 },
    width: 400,
    widthPerColumn: 30,
    cell: 48,
    shapes: { beginner: [9, 9], intermediate: [16, 16], expert: [30, 16], stages: [5, 3] },
  },
  reversi: { width: 480 },
  'peg-solitaire': { cell: 80, usual: [7, 7], shapes: { wiegleb: [9, 9], diamond: [9, 9], triangle: [5, 5] } },
};

const SCROLLBAR = 12;
/** A row of a triangular board, in cell widths. */
const SLANTED_ROW = 0.87;

/** @param {string | undefined} typed */
const plain = (typed = '') => typed.normalize('NFKC').trim().toLowerCase();

/**
 * The first board's columns and rows.
 * @param {GameEntry} game
 * @param {Options} options
 */
function shapeOf({ id, frame }, { board, stages, size, level, layout, mode }) {
  const text = plain(board) || (mode === 'stages' ? plain(stages).replace(/^[^;]*=|[:;].*/gs, '') : '');
  const rows = text.split(/[/\n]/.test(text) ? /[/\n]/ : /[,;]/).map((row) => [...row.replace(/[\s,;]/g, '')].length);
  const filled = rows.filter(Boolean);
  if (filled.length && id !== 'reversi') return [Math.max(...filled), filled.length];
  const [, ...sides] = /^\D*([1-9]\d{0,2})\D+([1-9]\d{0,2})\D*$/.exec(plain(size)) ?? [];
  if (sides.length) return sides.map(Number);
  if (id === 'lights-out' && (mode ?? 'play') === 'play') return [4, 4];
  return [mode, level, layout].map((name) => frame.shapes[plain(name)]).find(Boolean) ?? frame.usual;
}

/**
 * A height that rises with the column's width from `least` to `most`, as `slope` × width + `base`.
 * @param {GameEntry} game
 * @param {Options} options
 */
function measure(game, options) {
  const { frame } = game;
  const [columns, count] = shapeOf(game, options);
  const isSlanted = options.board ? options.lattice === 'triangle' : options.layout === 'triangle';
  const rows = count * (isSlanted ? SLANTED_ROW : 1);
  const isDiagram = options.mode === 'diagram';
  const longest = Math.max(columns, count);
  const smallest = isDiagram || longest <= 11 ? 0 : longest <= 16 ? 19 : 24;
  const isInline = isDiagram && Number(options.cell) > 0;
  const cell = isInline ? Number(options.cell) : frame.cell;

  let { inset } = frame;
  let widest = Math.max(frame.width, columns * frame.widthPerColumn + inset);
  let around = frame.around[options.mode] ?? frame.around[options.controls] ?? frame.around.play;
  let [across, down] = [1, 1];
  if (isDiagram) {
    const isNamed = game.id === 'reversi' || /\b[a-z]\d+\b/.test(plain(options.caption));
    inset = around = options.coordinates === 'on' || (isNamed && options.coordinates !== 'off') ? frame.ruler : 0;
    widest = Math.min(isInline ? Infinity : frame.diagramWidth, columns * cell + inset);
  } else if (game.id === 'lights-out' && options.mode === 'solver') {
    // Its two boards stand side by side, or one above the other.
    if (columns > 5) [down, around] = [2, around + 20];
    else [across, inset] = [2, inset + 8];
  }
  around += (options.caption ? frame.caption - (isDiagram ? 4 : 0) : 0) + (smallest ? SCROLLBAR : 0);
  const ratio = (rows * down) / (columns * across);
  const least = around + rows * down * smallest;
  return {
    least: smallest && Math.ceil(least),
    most: Math.ceil(Math.max(least, around + Math.min(ratio * (widest - inset), rows * down * cell))),
    slope: Math.ceil(100 * ratio),
    base: Math.ceil(around - ratio * inset),
    around,
    widest,
    isDiagram,
    isInline,
  };
}

/**
 * `cqw` is a hundredth of the nearest size container's width, or with no container of the window's.
 * @param {{ least: number, most: number, slope: number, base: number }} line
 */
function toCss({ least, most, slope, base }) {
  const rising = `${slope}cqw ${base < 0 ? '-' : '+'} ${Math.abs(base)}px`;
  return least ? `clamp(${least}px,${rising},${most}px)` : `min(${rising},${most}px)`;
}

/**
 * A CSS length that is never less than the widget's height when it opens.
 * @param {GameEntry} game
 * @param {Options} options
 */
export function reservedHeight(game, options) {
  const line = measure(game, options);
  if (line.isDiagram || line.most <= line.around + FRAME.tallestBoard) return toCss(line);
  return `min(${toCss(line)},${line.around}px + max(80vh,${FRAME.tallestBoard}px))`;
}

/**
 * The `style` of a snippet's div. A diagram with `cell` sits in a row with its neighbours.
 * @param {GameEntry} game
 * @param {Options} options
 */
export function reservedStyle(game, options) {
  const { isInline, widest } = measure(game, options);
  const inline = isInline ? `display:inline-block;vertical-align:top;margin:4px;max-width:100%;width:${widest}px;` : '';
  return `${inline}min-height:${reservedHeight(game, options)}`;
}

/**
 * An iframe's size. Its board shrinks or pans to fit, so boards that differ in shape get a square.
 * @param {GameEntry} game
 * @param {Options} options
 */
export function iframeSize(game, options) {
  const line = measure(game, options.mode === 'stages' ? { controls: options.controls, size: '9x9' } : options);
  const tallest = line.isDiagram ? Infinity : line.around + 1.5 * FRAME.tallestBoard;
  const [least, most] = [line.least, line.most].map((height) => Math.min(height, tallest));
  return { width: line.widest, height: most, css: toCss({ ...line, least, most }) };
}

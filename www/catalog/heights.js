// The room to keep for a widget, so that the article does not move when it appears. The plugin reads the same table
// with the same formula (wordpress/includes/height.php), and tests hold both against the real widgets.
/** @import { GameEntry, HeightRule, Options, Shape } from './types.js' */
import { holds } from './options.js';

/** @type {HeightRule[]} */
export const COMMON_HEIGHTS = [
  { width: 440, inset: 22, cell: 96, widthPerColumn: 0, pitch: 1, wrap: 0, wrapsBelow: 0, across: 1, down: 1 },
  { when: { seed: ['daily'] }, extra: 27 },
];

/**
 * Each rule that holds replaces the fields that it names, and `extra` adds to the frame.
 * @type {Record<string, HeightRule[]>}
 */
export const HEIGHTS = {
  'lights-out': [
    { columns: 4, rows: 4, width: 400, inset: 38, frame: 280 },
    { when: { board: ['*'] }, frame: 198 },
    { when: { mode: ['stages'] }, columns: 5, rows: 5, frame: 198 },
    { when: { mode: ['solver'] }, columns: 5, rows: 5, inset: 44, frame: 207, across: 2 },
    { when: { mode: ['solver'] }, widerThan: 5, inset: 38, frame: 264, across: 1, down: 2 },
    // A level that has no radio of its own adds a row of them.
    { when: { mode: ['play'], board: [''], level: ['*'] }, extra: 40 },
    { when: { mode: ['play'], board: [''], level: ['6', '8', '10', '12'] }, extra: -40 },
  ],
  minesweeper: [
    { columns: 8, rows: 8, width: 400, cell: 48, widthPerColumn: 30, frame: 263, wrap: 38, wrapsBelow: 363 },
    { when: { level: ['beginner'] }, columns: 9, rows: 9 },
    { when: { level: ['intermediate'] }, columns: 16, rows: 16 },
    { when: { level: ['expert'] }, columns: 30, rows: 16 },
    { when: { board: ['*'] }, frame: 221, wrap: 0, wrapsBelow: 0 },
  ],
  reversi: [
    { columns: 8, rows: 8, width: 480, inset: 56, frame: 253 },
    { when: { opponent: ['computer'] }, frame: 358 },
    { when: { mode: ['wipeout'] }, frame: 211 },
    { when: { mode: ['puzzle'] }, frame: 274 },
  ],
  'peg-solitaire': [
    { columns: 7, rows: 7, inset: 40, cell: 80, frame: 251 },
    { when: { layout: ['wiegleb', 'diamond'] }, columns: 9, rows: 9 },
    { when: { layout: ['triangle'], board: [''] }, columns: 5, rows: 5, pitch: 0.866 },
    { when: { lattice: ['triangle'], board: ['*'] }, pitch: 0.866 },
    { when: { assist: ['off'] }, extra: -46 },
  ],
};

const SMALLEST_CELL = 24;
const NARROWEST_COLUMN = 280;
const SCROLLBAR = 17;
/** A board pans in a frame of this height, or of 80% of the window's if that is more. */
const SHORTEST_FRAME = 480;

/**
 * The columns and rows that `board` or `size` gives.
 * @param {Options} options
 * @returns {{ columns?: number, rows?: number }}
 */
function givenSize({ board = '', size = '' }) {
  const text = board.normalize('NFKC').trim();
  const rows = text.split(/[/\n]/.test(text) ? /[/\n]/ : /[,;]/).map((row) => [...row.replace(/[\s,;]/g, '')].length);
  const filled = rows.filter(Boolean);
  // Reversi's 64 cells may come on one line.
  if (filled.length) return filled.length === 1 && filled[0] === 64 ? {} : { columns: filled[0], rows: filled.length };
  const [, width, height] = /^\D*([1-9]\d{0,2})\D+([1-9]\d{0,2})\D*$/.exec(size.normalize('NFKC')) ?? [];
  return width ? { columns: Number(width), rows: Number(height) } : {};
}

/**
 * A height that rises with the column's width from `least` to `most`, as `slope` × width + `base`.
 * @param {GameEntry} game
 * @param {Options} options
 */
function measure(game, options) {
  const given = givenSize(options);
  const shape = /** @type {Shape} */ ({});
  let extra = 0;
  for (const rule of game.heights) {
    if (!holds(game, options, rule.when ?? {}) || (given.columns ?? shape.columns) <= (rule.widerThan ?? 0)) continue;
    Object.assign(shape, rule, given);
    extra += rule.extra ?? 0;
  }
  const columns = shape.columns * shape.across;
  const rows = shape.rows * shape.down * shape.pitch;
  const widest = Math.max(shape.width, columns * shape.widthPerColumn + shape.inset);
  const mayPan = columns * SMALLEST_CELL + shape.inset > NARROWEST_COLUMN;
  const frame = shape.frame + extra + (mayPan ? SCROLLBAR * shape.down : 0);
  /** @param {number} width */
  const at = (width) => frame + rows * Math.max(SMALLEST_CELL, Math.min((width - shape.inset) / columns, shape.cell));
  return {
    least: mayPan ? Math.ceil(at(0) + shape.wrap) : 0,
    most: Math.ceil(Math.max(at(shape.wrapsBelow) + shape.wrap, at(widest))),
    slope: Math.ceil((100 * rows) / columns),
    base: Math.ceil(frame + shape.wrap - (rows * shape.inset) / columns),
    frame: frame + shape.wrap,
    boards: shape.down,
    widest,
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
  const { frame, boards } = line;
  if (line.most <= frame + boards * SHORTEST_FRAME) return toCss(line);
  return `min(${toCss(line)},${frame}px + max(${boards * 80}vh,${boards * SHORTEST_FRAME}px))`;
}

/**
 * An iframe's size. Its own height is the window's, so a tall board pans once it has four fifths of it.
 * @param {GameEntry} game
 * @param {Options} options
 */
export function iframeSize(game, options) {
  const line = measure(game, options);
  const tallest = line.boards > 1 ? Infinity : 5 * line.frame;
  const [least, most] = [line.least, line.most].map((height) => Math.min(height, tallest));
  return { width: line.widest, height: most, css: toCss({ ...line, least, most }) };
}

// A position as SVG: the board that the editor is used on, and the picture for hosts that allow nothing else.
/** @import { Palette } from '../catalog/types.js' */
/** @import { Mark } from './marks.js' */
import { cellName, paletteCell, placeOf, rowsOf } from './board.js';
import { makeSvg } from './dom.js';
import { badge, CELL, disc, LOOKS, tile, writing } from './looks.js';
import { readMarks } from './marks.js';

/**
 * @typedef {object} Figure
 * @property {string} board
 * @property {string} [lattice]
 * @property {string} [marks]
 * @property {string} [shade]
 * @property {string} [felt]
 * @property {Record<string, number>} [numbers] by cell
 * @property {boolean} [hasCoordinates]
 * @property {boolean} [showsGaps]
 */

/** @type {Record<string, string>} */
const COLORS = { plain: '#fff', red: '#d92d20', green: '#0b8a43', blue: '#1769d6', yellow: '#f2c200' };
/** @type {Record<string, string>} */
const FELTS = { blue: '#2b6cb0', orange: '#c9762b', black: '#4a4f58' };
const [BORDER, MARGIN] = [6, 20];
const TRIANGLE_PITCH = Math.sqrt(3) / 2;

/**
 * Where the cells' centres are.
 * @param {Palette} palette
 * @param {Figure} figure
 */
export function layOut(palette, { board, lattice, hasCoordinates, showsGaps }) {
  const [slant, pitch] = lattice === 'triangle' ? [0.5, TRIANGLE_PITCH] : [0, 1];
  const rows = rowsOf(board);
  const shown = rows
    .flatMap((row, y) => row.map((symbol, x) => ({ x, y, symbol, kind: paletteCell(palette, symbol) })))
    .filter(({ kind }) => showsGaps || kind?.look !== 'gap');
  const across = shown.map(({ x, y }) => x - slant * y);
  const [left, right] = [Math.min(...across), Math.max(...across)];
  const margin = hasCoordinates ? MARGIN : 0;
  const first = margin + BORDER + CELL / 2;
  /** @type {(x: number, y: number) => number[]} */
  const centre = (x, y) => [first + (x - slant * y - left) * CELL, Math.round(first + y * pitch * CELL)];
  return {
    cells: shown.map((cell) => ({ ...cell, name: cellName(cell.x, cell.y), centre: centre(cell.x, cell.y) })),
    centre,
    margin,
    width: first + (right - left + 0.5) * CELL + BORDER,
    height: centre(0, rows.length - 1)[1] + CELL / 2 + BORDER,
  };
}

/** @type {(centre: number[], ...children: (SVGElement | undefined)[]) => SVGElement} */
const at = ([x, y], ...children) => makeSvg('g', { transform: `translate(${x} ${y})` }, ...children);

/**
 * A stroke with a white edge, which shows on every piece.
 * @type {(path: string, color: string) => SVGElement}
 */
const edged = (d, color) =>
  makeSvg(
    'g',
    { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
    makeSvg('path', { d, stroke: '#fff', 'stroke-width': 6 }),
    makeSvg('path', { d, stroke: color, 'stroke-width': 3.5 }),
  );

/** @type {(mark: Mark, centreOf: (cell: string) => number[]) => SVGElement} */
function drawMark({ cell, to, label, color = label ? 'plain' : 'red' }, centreOf) {
  const [x, y] = centreOf(cell);
  if (label) {
    const ink = color === 'yellow' || color === 'plain' ? '#000' : '#fff';
    return at([x, y], badge(COLORS[color]), writing(label, ink, [17, 13, 10][[...label].length - 1] ?? 10));
  }
  if (!to) return at([x, y], edged('M-16 0a16 16 0 1 0 32 0a16 16 0 1 0-32 0', COLORS[color]));
  const [toX, toY] = centreOf(to);
  const length = Math.round(Math.hypot(toX - x, toY - y));
  const turn = `translate(${x} ${y}) rotate(${Math.round((Math.atan2(toY - y, toX - x) * 180) / Math.PI)})`;
  return makeSvg('g', { transform: turn }, edged(`M0 0H${length}m-10-8 10 8-10 8`, COLORS[color]));
}

/**
 * @param {Palette} palette
 * @param {Figure} figure
 */
export function drawPicture(palette, figure) {
  const { cells, centre, margin, width, height } = layOut(palette, figure);
  /** @param {string} cell */
  const centreOf = (cell) => centre(.../** @type {[number, number]} */ (placeOf(cell)));
  const rows = rowsOf(figure.board);
  // On a slanted lattice a column is not upright, so each letter stands over its column's first hole.
  const letters = rows[0].map((_, x) => cells.find((cell) => cell.x === x)).filter((cell) => !!cell);
  const coordinates = [
    ...letters.map(({ name, centre: [x] }) => at([x, MARGIN / 2], writing(name.replace(/\d/g, ''), '#444', 13))),
    ...rows.map((_, y) => at([MARGIN / 2, centre(0, y)[1]], writing(String(y + 1), '#444', 13))),
  ];
  const fill = FELTS[figure.felt ?? ''] ?? palette.ground;
  return makeSvg(
    'svg',
    { viewBox: `0 0 ${width} ${height}`, width, height, 'font-family': 'sans-serif', 'font-weight': 700 },
    makeSvg('rect', { class: 'paper', width, height, rx: 6, fill: '#fff' }),
    makeSvg('rect', { x: margin, y: margin, width: width - margin, height: height - margin, rx: 6, fill }),
    makeSvg('g', { class: 'coordinates' }, ...(margin ? coordinates : [])),
    ...cells.map(({ kind, symbol, centre }) => at(centre, ...(LOOKS[kind?.look ?? '']?.(symbol) ?? []))),
    ...readMarks(figure.shade ?? '').map(({ cell, color = 'yellow' }) =>
      at(centreOf(cell), tile(`${COLORS[color]}80`)),
    ),
    ...Object.entries(figure.numbers ?? {}).map(([cell, number]) =>
      at(centreOf(cell), disc(10, '#fff', '#0006'), writing(String(number), '#000', number > 99 ? 9 : 12)),
    ),
    ...readMarks(figure.marks ?? '').map((mark) => drawMark(mark, centreOf)),
  );
}

// The editor's board: a picture, with a button over each cell.
/** @import { Palette } from '../catalog/types.js' */
/** @import { Figure } from './picture.js' */
import { cellName, placeOf } from './board.js';
import { lang, make, say } from './dom.js';
import { CELL } from './looks.js';
import { readMarks } from './marks.js';
import { drawPicture, layOut } from './picture.js';

/** A board that would be smaller than this pans. */
const LEAST_SCALE = 0.65;
const MOST_SCALE = 1.25;
/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {KeyboardEvent & { target: HTMLElement }} event */
function moveFocus(event) {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const [x, y] = placeOf(event.target.dataset.at ?? '');
  /** @type {HTMLElement | null | undefined} */
  const next = event.target.parentElement?.querySelector(`[data-at="${cellName(x + step[0], y + step[1])}"]`);
  next?.focus();
}

/**
 * @param {Palette} palette
 * @param {Figure} drawn
 * @param {string} selected the cell that a jump or an arrow starts from
 * @param {(cell: string) => void} onClick
 */
export function surface(palette, drawn, selected, onClick) {
  const figure = { ...drawn, hasCoordinates: drawn.lattice !== 'triangle', showsGaps: true };
  const { cells, width, height } = layOut(palette, figure);
  const marks = readMarks(`${figure.marks ?? ''} ${figure.shade ?? ''}`);
  /** @type {(length: number, whole: number) => string} */
  const share = (length, whole) => `${((100 * length) / whole).toFixed(3)}%`;

  const buttons = cells.map(({ name, kind, centre: [x, y] }, index) => {
    const marked = marks.filter(({ cell }) => cell === name).map(({ label }) => label ?? say('marked', '印あり'));
    return make('button', {
      type: 'button',
      tabindex: index ? -1 : 0,
      'data-at': name,
      'aria-label': [name, kind?.name[lang], ...marked].join(', '),
      'aria-current': name === selected && 'true',
      style: `left:${share(x, width)};top:${share(y, height)};width:${share(CELL, width)}`,
      onclick: () => onClick(name),
    });
  });
  const picture = drawPicture(palette, figure);
  picture.setAttribute('aria-hidden', 'true');
  const style = `min-width:${width * LEAST_SCALE}px;max-width:${width * MOST_SCALE}px`;
  const board = { class: 'surface', role: 'group', 'aria-label': say('Board', '盤面'), style, onkeydown: moveFocus };
  return make('div', { class: 'pan' }, make('div', board, picture, ...buttons));
}

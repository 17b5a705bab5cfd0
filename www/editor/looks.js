// How a picture draws each `look` of a palette, around the cell's centre.
import { makeSvg } from './dom.js';

export const CELL = 40;
const NUMBER_INKS = ['', '#1553c7', '#17702f', '#c0261c', '#4a2a9c', '#8a2b0c', '#0a6b73', '#111', '#555'];

/** @type {(r: number, fill: string, stroke?: string) => SVGElement} */
export const disc = (r, fill, stroke) => makeSvg('circle', { r, fill, stroke });

/** @type {(fill: string, stroke?: string) => SVGElement} */
export const tile = (fill, stroke) =>
  makeSvg('rect', { x: -CELL / 2, y: -CELL / 2, width: CELL, height: CELL, fill, stroke });

/**
 * A label's ground. It is square, so that it is never taken for a piece.
 * @param {string} fill
 */
export const badge = (fill) => makeSvg('rect', { x: -12, y: -11, width: 24, height: 22, rx: 4, fill, stroke: '#0008' });

/** @type {(text: string, fill: string, size: number) => SVGElement} */
export const writing = (text, fill, size) =>
  makeSvg('text', { y: size * 0.36, fill, 'font-size': size, 'text-anchor': 'middle' }, text);

/** @type {(d: string, fill: string) => SVGElement} */
const shape = (d, fill) => makeSvg('path', { d, fill });

/**
 * Each colour has a shape too, for those who cannot tell them apart.
 * @type {(color: string, path: string) => () => SVGElement[]}
 */
const lamp = (color, path) => () => [disc(16, color), shape(path, '#fffc')];
const covered = () => tile('#a9bbd6', '#6f819c');
const square = () => tile('none', '#0009');

/** @type {Record<string, (symbol: string) => SVGElement[]>} */
export const LOOKS = {
  off: () => [disc(16, '#3b414d', '#7b8494')],
  red: lamp('#e5453d', 'M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0'),
  green: lamp('#1fa85c', 'M0-7 6 4H-6z'),
  blue: lamp('#3b8ae6', 'M-5-5H5V5H-5z'),
  yellow: lamp('#d9a400', 'M0-7 7 0 0 7-7 0z'),
  purple: lamp('#a85fe0', 'M-7-2H7V2H-7z'),
  covered: () => [covered()],
  mine: () => [covered(), disc(8, '#14171d'), shape('M-1-12H1V12H-1zM-12-1H12V1H-12z', '#14171d')],
  flag: () => [covered(), shape('M-6-11H-4V11H-6z', '#14171d'), shape('M-4-11 10-5-4 1z', '#d92d20')],
  safe: () => [tile('#eef1f6', '#6f819c'), disc(3, '#17702f')],
  open: (digit) => [tile('#eef1f6', '#6f819c'), writing(digit === '0' ? '' : digit, NUMBER_INKS[Number(digit)], 22)],
  felt: () => [square()],
  black: () => [square(), disc(16, '#14171d')],
  white: () => [square(), disc(16, '#fff', '#0006')],
  hole: () => [disc(6, '#5a3b19')],
  peg: () => [disc(14, '#1f58bd', '#0006')],
  gap: () => [makeSvg('circle', { r: 13, fill: 'none', stroke: '#5a3b1966', 'stroke-dasharray': '2 4' })],
};

// The text of `marks` and `shade`.

/** @typedef {{ cell: string, to?: string, label?: string, color?: string }} Mark */

const MARK = /^([a-z]+\d+)(?:-([a-z]+\d+)|:(.+?))?(?:\/(red|green|blue|yellow))?$/iu;

/** @param {string} text */
export const wordsOf = (text) => text.split(/\s+/).filter(Boolean);

/**
 * @param {string} word
 * @returns {Mark | undefined}
 */
function readMark(word) {
  const [, cell, to, label, color] = MARK.exec(word.normalize('NFKC')) ?? [];
  return cell ? { cell: cell.toLowerCase(), to: to?.toLowerCase(), label, color: color?.toLowerCase() } : undefined;
}

/** @param {string} text */
export const readMarks = (text) => wordsOf(text).flatMap((word) => readMark(word) ?? []);

/** @param {Mark} mark */
const writeMark = ({ cell, to, label, color }) =>
  cell + (to ? `-${to}` : '') + (label ? `:${label}` : '') + (color ? `/${color}` : '');

/**
 * Puts a mark in the place of any on the same cells, or removes it if it is there. Other words stay as they were typed.
 * @param {string} text
 * @param {Mark} mark
 */
export function toggleMark(text, mark) {
  const words = wordsOf(text);
  const others = words.filter((word) => readMark(word)?.cell !== mark.cell || readMark(word)?.to !== mark.to);
  return (words.includes(writeMark(mark)) ? others : [...others, writeMark(mark)]).join(' ');
}

/**
 * The first letter that is no label yet.
 * @param {string} text
 */
export function nextLabel(text) {
  const used = readMarks(text).map(({ label }) => label);
  return [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].find((letter) => !used.includes(letter)) ?? '?';
}

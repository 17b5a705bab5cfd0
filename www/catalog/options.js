// Which of a game's options are in force.
/** @import { Condition, Control, GameEntry, Lang, Options, Palette } from './types.js' */

/**
 * @param {GameEntry} game
 * @param {Options} options
 * @param {Condition} condition
 */
export function holds(game, options, condition) {
  return Object.entries(condition).every(([name, wanted]) => {
    const value = options[name]?.trim() || (game.controls.find((control) => control.name === name)?.values?.[0] ?? '');
    return wanted.includes(value) || (value !== '' && wanted.includes('*'));
  });
}

/**
 * @param {GameEntry} game
 * @param {Options} options
 * @param {Control} control
 */
export const applies = (game, options, control) => control.when?.some((when) => holds(game, options, when)) ?? true;

/**
 * The choices that have an effect and differ from the default, in the catalog's order.
 * @param {GameEntry} game
 * @param {Options} options
 * @returns {Options}
 */
export function inForce(game, options) {
  const kept = game.controls
    .filter((control) => applies(game, options, control))
    .map(({ name, values }) => [name, options[name]?.trim() ?? '', values?.[0]])
    .filter(([, value, usual]) => value && value !== usual);
  return Object.fromEntries(kept);
}

/**
 * Help as a form shows it. The reference keeps the marks around code.
 * @param {string} help
 */
export const plain = (help) => help.replaceAll('`', '');

/**
 * What each symbol of board text stands for.
 * @param {Palette | undefined} palette
 * @param {Lang} lang
 */
export const legendOf = (palette, lang) =>
  palette?.cells
    .map(({ symbol, name }) => (lang === 'ja' ? `「${symbol}」${name.ja}` : `“${symbol}” ${name.en}`))
    .join(lang === 'ja' ? '、' : ', ') ?? '';

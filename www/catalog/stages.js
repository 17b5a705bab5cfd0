// The text of `stages`.
/** @import { Stage } from './types.js' */

/**
 * @param {string} text
 * @returns {Stage[]}
 */
export const readStages = (text) =>
  text
    .split(/[;；]/)
    .filter((stage) => stage.trim())
    .map((stage) => {
      const [, name = '', drawn, target = ''] = /^(?:([^=＝]*)[=＝])?([^:：]*)(?:[:：](.*))?$/s.exec(stage) ?? [];
      const [, board, side] = /^(.*?)(?: ([XO]))?$/s.exec(drawn.trim()) ?? [];
      return { name: name.trim(), board, turn: side === 'O' ? 'white' : '', target: target.trim() };
    });

/** @param {Stage} stage */
export const writeStage = ({ name, board, turn, target }) =>
  (name.trim() && `${name.trim()}=`) + board + (turn === 'white' ? ' O' : '') + (target && `:${target}`);

/** @param {Stage[]} stages */
export const writeStages = (stages) => stages.map(writeStage).join('; ');

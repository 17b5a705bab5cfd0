// The builder's drafts: one for each game, with undo, kept over a reload.
/** @import { Options } from '../../catalog/types.js' */
/** @import { Draft, OnChange } from '../../editor/types.js' */
import { newSaveId } from '../../catalog/options.js';
import { recall, remember } from '../remembered.js';

/** @typedef {{ game: string, options: Record<string, Options>, copiedId?: string }} Desk */

const MOST_UNDOS = 500;

/** @returns {Desk} */
function recallDesk() {
  try {
    const desk = JSON.parse(recall('drafts') ?? '');
    const texts = Object.values(desk.options).flatMap(Object.values);
    if (desk.options[CATALOG[desk.game].id] && texts.every((text) => typeof text === 'string')) return desk;
  } catch {
    // There is none, or it is not one of ours.
  }
  const [game] = Object.keys(CATALOG);
  return { game, options: { [game]: { 'save-id': newSaveId() } } };
}

export function createDrafts() {
  const history = [recallDesk()];
  let at = 0;
  /** @type {string | undefined} */
  let lastTyping;
  const keep = () => remember('drafts', JSON.stringify(history[at]));
  keep();

  /** @returns {Draft} */
  const now = () => ({ game: history[at].game, options: history[at].options[history[at].game] });

  return {
    now,
    /** @param {string} game */
    optionsFor: (game) => history[at].options[game] ?? {},

    /** @type {OnChange} */
    set({ game, options }, typing) {
      if (JSON.stringify({ game, options }) === JSON.stringify(now())) return;
      const desk = history[at];
      // What is made after a copy is another widget, and must not share that one's save.
      const isTaken = options['save-id'] === desk.copiedId || (!options['save-id'] && typing !== 'save-id');
      const named = isTaken ? { ...options, 'save-id': newSaveId() } : options;
      if (!typing || typing !== lastTyping) at++;
      history.splice(at, Infinity, { game, options: { ...desk.options, [game]: named } });
      if (at > MOST_UNDOS) at -= history.splice(0, 1).length;
      lastTyping = typing;
      keep();
    },

    noteCopied() {
      history[at].copiedId = now().options['save-id'];
      keep();
    },

    /** @param {number} step */
    canTravel: (step) => at + step in history,
    /** @param {number} step */
    travel(step) {
      if (at + step in history) at += step;
      lastTyping = undefined;
      keep();
    },
  };
}

// A block's attributes. WordPress filters an Author's values as HTML, so they are stored as HTML for everyone.
/** @import { Draft } from '../../www/editor/types.js' */
import { offered } from '../../www/catalog/options.js';

/** @typedef {{ game: string, options?: Record<string, unknown> }} Attributes */

/** @type {(attributes: Attributes) => Draft} */
export const draftOf = ({ game, options }) => ({
  game: game in CATALOG ? game : Object.keys(CATALOG)[0],
  options: Object.fromEntries(
    Object.entries(options ?? {}).map(([name, value]) => [name, wp.htmlEntities.decodeEntities(String(value))]),
  ),
});

/** @param {string} text */
const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/**
 * What the editor hides must not stay in force.
 * @type {(draft: Draft) => Attributes}
 */
export function attributesOf({ game, options }) {
  const kept = offered(CATALOG[game], options)
    .filter(({ name, values }) => options[name] && options[name] !== values?.[0])
    .map(({ name }) => [name, escaped(options[name])]);
  return { game, options: kept.length ? Object.fromEntries(kept) : undefined };
}

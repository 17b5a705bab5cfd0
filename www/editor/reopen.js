// Reads back what the builder wrote, or a blogger typed.
/** @import { Options } from '../catalog/types.js' */
import { keyword } from '../catalog/keyword.js';

/** @typedef {[name: string, value: string][]} Pairs */

const SHORTCODE = /\[masume(-replay)?(?![\w-])([^\]]*)\](?:(.*?)\[\/masume-replay\])?/is;
const ATTRIBUTE = /([^\s=＝]+)(?:\s*[=＝]\s*(?:["“”„″＂]([^"“”„″＂]*)["“”„″＂]|['‘’]([^'‘’]*)['‘’]|(\S*)))?/g;

/**
 * A per cent sign that starts no escape stays as it is, as in the plugin.
 * @param {string} value
 */
const percentDecoded = (value) =>
  value.replace(/(%[\da-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return escapes;
    }
  });

/** @type {(text: string) => Pairs | undefined} */
function fromShortcode(text) {
  const [whole, isReplay, attributes, moves] = SHORTCODE.exec(text) ?? [];
  if (!whole) return undefined;
  /** @type {Pairs} */
  const pairs = [...attributes.matchAll(ATTRIBUTE)].flatMap(([, name, ...values], index) => {
    const value = values.find((quoted) => quoted !== undefined);
    if (value === undefined) return index ? [] : [['game', name]];
    return [[name, percentDecoded(value.replaceAll('＿', '_'))]];
  });
  return isReplay ? [['mode', 'replay'], ['moves', moves ?? ''], ...pairs] : pairs;
}

/** @type {(page: Document) => Pairs | undefined} */
function fromDiv(page) {
  const div = page.querySelector('[data-masume]');
  if (!div) return undefined;
  /** @type {Pairs} */
  const pairs = [...div.attributes]
    .filter(({ name }) => name.startsWith('data-'))
    .map(({ name, value }) => [name === 'data-masume' ? 'game' : name.slice('data-'.length), value]);
  return div.getAttribute('data-mode') === 'replay' ? [['moves', div.textContent ?? ''], ...pairs] : pairs;
}

/** @type {(text: string) => Pairs | undefined} */
function fromAddress(text) {
  const query = /embed\.html\?([^\s#"]+)/.exec(text)?.[1].replaceAll('&amp;', '&');
  const record = /(?:^|#masume=)(\d+\.([a-z-]+)\.[\w.~%-]+)/.exec(text.trim());
  if (!query && !record) return undefined;
  /** @type {Pairs} */
  const shared = record
    ? [
        ['game', record[2]],
        ['record', percentDecoded(record[1])],
      ]
    : [];
  return [...new URLSearchParams(query), ...shared];
}

/**
 * The `game` and the options in a snippet, a shortcode or a link. Any other text has none.
 * @param {string} text
 * @returns {Options | undefined}
 */
export function optionsIn(text) {
  const pairs = fromDiv(new DOMParser().parseFromString(text, 'text/html')) ?? fromShortcode(text) ?? fromAddress(text);
  return pairs && Object.fromEntries(pairs.map(([name, value]) => [keyword(name), value.trim()]));
}

// The three things that a blogger can paste.
/** @import { GameEntry, Lang, Options } from './types.js' */
import { iframeSize, reservedStyle } from './heights.js';

/**
 * Keeps a value on one line, and away from what HTML and WordPress read as syntax.
 * @param {string} value
 */
const escaped = (value) => value.replace(/[&"<>[\]\n]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** @param {Options} options */
const dataAttributes = (options) =>
  Object.entries(options)
    .map(([name, value]) => ` data-${name}="${escaped(value)}"`)
    .join('');

/**
 * The text inside shows in excerpts and feeds, and until the script has run.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {string} text
 */
export const divFor = (game, options, text) =>
  `<div data-masume="${game.id}"${dataAttributes(options)} style="${reservedStyle(game, options)}">${text}</div>`;

/**
 * Without the comments, WordPress's block editor deletes what is pasted into it. Other editors ignore them.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {Lang} lang
 * @param {string} folder where the scripts are, ending in a slash
 */
export const htmlSnippet = (game, options, lang, folder) =>
  [
    '<!-- wp:html -->',
    divFor(game, options, game.title[lang]),
    `<script src="${escaped(folder)}masume-${game.id}.min.js" defer></script>`,
    '<!-- /wp:html -->',
  ].join('\n');

/** @param {string} text */
const percentEncoded = (text) =>
  [...new TextEncoder().encode(text)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');

/**
 * Editors decode entities in what is pasted, and read it as Markdown, so the plugin takes percent escapes instead.
 * A board stays legible with full-width underscores, which the widget reads as plain ones.
 * @param {GameEntry} game
 * @param {Options} options
 */
export function shortcodeSnippet(game, options) {
  const written = Object.entries(options).map(([name, value]) => {
    const legible = name === 'board' ? value.replaceAll('_', '＿') : value;
    const safe = legible.replace(/[%&"<>[\]*_~`\\\n“”„″＂]| {2,}/g, percentEncoded);
    return ` ${name}="${name === 'board' ? safe : safe.replace(/\.{3,}/g, percentEncoded)}"`;
  });
  return `[masume game="${game.id}"${written.join('')}]`;
}

/**
 * A frame cannot see its page's language, so it is told. The attributes serve hosts that strip `style`.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {Lang} lang
 * @param {string} folder where embed.html is, ending in a slash
 */
export function iframeSnippet(game, options, lang, folder) {
  const query = String(new URLSearchParams({ game: game.id, lang, ...options })).replaceAll('%2F', '/');
  const { width, height, css } = iframeSize(game, options);
  // A frame whose colour scheme differs from its page's gets an opaque backdrop.
  const style = `display:block;margin:auto;border:0;color-scheme:light;width:100%;max-width:${width}px;height:${css}`;
  return (
    `<iframe src="${escaped(folder)}embed.html?${query.replaceAll('&', '&amp;')}" title="${game.title[lang]}"` +
    ` width="100%" height="${height}" style="${style}" loading="lazy" allow="clipboard-write; web-share"></iframe>`
  );
}

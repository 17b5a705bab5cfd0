// What a blogger can paste.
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
 * The text inside shows in excerpts and feeds, and until the script has run. A replay without `moves` gets none, which
 * would be taken for them.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {string} text
 */
export const divFor = (game, options, text) =>
  `<div data-masume="${game.id}"${dataAttributes(options)} style="${reservedStyle(game, options)}">${options.mode === 'replay' && !options.moves ? '' : text}</div>`;

/** @param {string} game */
export const scriptName = (game) => `masume-${game}.min.js`;

/**
 * Without the comments, WordPress's block editor deletes what is pasted into it. Other editors ignore them.
 * @param {...string} lines
 */
const asHtmlBlock = (...lines) => ['<!-- wp:html -->', ...lines, '<!-- /wp:html -->'].join('\n');

/**
 * A block theme would leave a small diagram at the window's edge, so it gets a row, which others may join.
 * @type {(game: GameEntry, options: Options, lang: Lang) => string}
 */
function markupFor(game, options, lang) {
  const div = divFor(game, options, game.title[lang]);
  return options.mode === 'diagram' && options.cell ? `<div style="text-align:center">\n${div}\n</div>` : div;
}

/** @type {(game: GameEntry, options: Options, lang: Lang, script: string) => string} */
export const htmlSnippet = (game, options, lang, script) =>
  asHtmlBlock(markupFor(game, options, lang), `<script src="${escaped(script)}" defer></script>`);

/** @param {string} text */
const percentEncoded = (text) =>
  [...new TextEncoder().encode(text)].map((byte) => `%${byte.toString(16).padStart(2, '0')}`).join('');

/**
 * The script goes in as one string, free of all that blogs rewrite or minifiers take for a comment. Its name tells the
 * plugin that the page has it.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {Lang} lang
 * @param {string} script its text
 */
export function inlineSnippet(game, options, lang, script) {
  const text = script.replace(/[%&"'<>[\]\\\n`]|\/(?=[/*])/g, percentEncoded);
  const run = `document.head.appendChild(document.createElement("script")).text=decodeURIComponent("${text}")`;
  return asHtmlBlock(markupFor(game, options, lang), `<script data-name="${scriptName(game.id)}">${run}</script>`);
}

/** The options that hold boards. In `stages`, a text before `=` is a name. */
const WITH_BOARDS = ['board', 'target', 'stages'];

/**
 * Editors decode entities in what is pasted, and read it as Markdown, so the plugin takes percent escapes instead.
 * A board stays legible with full-width underscores, which the widget reads as plain ones.
 * @param {GameEntry} game
 * @param {Options} options
 */
export function shortcodeSnippet(game, options) {
  const written = Object.entries(options).map(([name, value]) => {
    const hasBoards = WITH_BOARDS.includes(name);
    const legible = hasBoards ? value.replace(/_(?![^;=]*=)/g, '＿') : value;
    const safe = legible.replace(/[%&"<>[\]*_~`\\\n“”„″＂]| {2,}/g, percentEncoded);
    return ` ${name}="${hasBoards ? safe : safe.replace(/\.{3,}|:\/\//g, percentEncoded)}"`;
  });
  return `[masume game="${game.id}"${written.join('')}]`;
}

/**
 * A frame cannot see its page's language, so it is told.
 * @param {GameEntry} game
 * @param {Options} options
 * @param {Lang} lang
 * @param {string} folder where embed.html is, ending in a slash
 */
export const embedAddress = (game, options, lang, folder) =>
  `${folder}embed.html?${String(new URLSearchParams({ game: game.id, lang, ...options })).replaceAll('%2F', '/')}`;

/**
 * The attributes serve hosts that strip `style`.
 * @type {typeof embedAddress}
 */
export function iframeSnippet(game, options, lang, folder) {
  const { width, height, css } = iframeSize(game, options);
  // A frame whose colour scheme differs from its page's gets an opaque backdrop.
  const style = `display:block;margin:auto;border:0;color-scheme:light;width:100%;max-width:${width}px;height:${css}`;
  const source = escaped(embedAddress(game, options, lang, folder)).replaceAll('&#38;', '&amp;');
  return asHtmlBlock(
    `<iframe src="${source}" title="${escaped(options.title ?? game.title[lang])}"` +
      ` width="100%" height="${height}" style="${style}" loading="lazy" allow="clipboard-write; web-share"></iframe>`,
  );
}

// Puts each game's snippet beside it on the home page.
/** @import { Options } from '../catalog/types.js' */
import { htmlSnippet, scriptName } from '../catalog/snippets.js';
import { lang } from '../editor/dom.js';
import { codeBox } from './code-box.js';
import { LASTING } from './page.js';

for (const article of document.querySelectorAll('.game')) {
  const { masume = '', ...options } = /** @type {HTMLElement} */ (article.querySelector('[data-masume]')).dataset;
  const snippet = htmlSnippet(CATALOG[masume], /** @type {Options} */ (options), lang, LASTING + scriptName(masume));
  article.querySelector('.snippet')?.append(codeBox(snippet));
}

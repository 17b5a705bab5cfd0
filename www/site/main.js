/** @import { Options } from '../catalog/types.js' */
import { htmlSnippet } from '../catalog/snippets.js';
import { startBuilder } from './builder.js';
import { createCodeBox } from './code-box.js';
import { byId, LASTING, lang } from './page.js';

for (const article of document.querySelectorAll('.game')) {
  const { masume, ...options } = /** @type {HTMLElement} */ (article.querySelector('[data-masume]')).dataset;
  const game = CATALOG[masume ?? ''];
  if (!game) continue;
  const box = createCodeBox();
  box.code.textContent = htmlSnippet(game, /** @type {Options} */ (options), lang, LASTING);
  article.querySelector('.snippet')?.append(box.element);
}

startBuilder(byId('choices'), byId('preview'), byId('output'));

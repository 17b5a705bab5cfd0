// The example articles: Markdown with a blogger's divs in it, each of which is shown with its markup.
/** @import { Catalog } from '../../www/catalog/types.js' */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { reservedStyle } from '../../www/catalog/heights.js';
import { scriptName } from '../../www/catalog/snippets.js';
import { pageFrom } from './markdown.js';
import { both, escapeHtml } from './pages.js';

const SOURCE = 'www/site/articles';
const DIV = /<div data-masume="([\w-]+)"([^>]*)>/g;
const DIVS_IN_A_ROW = /(?:^<div data-masume[^]*?<\/div>\n)+/gm;

/**
 * Gives each div of a page the height that its snippet reserves.
 * @param {string} page
 * @param {Catalog} catalog
 */
export const reserveHeights = (page, catalog) =>
  page.replace(DIV, (tag, id, attributes) => {
    const options = [...attributes.matchAll(/data-([\w-]+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    return `${tag.slice(0, -1)} style="${reservedStyle(catalog[id], Object.fromEntries(options))}">`;
  });

/** @param {string} divs */
const markupOf = (divs) =>
  `<details><summary>${both('Markup', 'コードを見る')}</summary><pre><code>${escapeHtml(divs.trim())}</code></pre></details>\n`;

/**
 * The number that starts a file's name is its place in the list.
 * @param {Catalog} catalog
 */
export const articlePages = (catalog) =>
  readdirSync(SOURCE).map((name) => {
    const file = join(SOURCE, name);
    const text = readFileSync(file, 'utf8');
    const shown = text.replace(DIVS_IN_A_ROW, (divs) => reserveHeights(divs, catalog) + markupOf(divs));
    const page = pageFrom(file, `articles/${name.replace(/^\d+-/, '')}`, shown);
    const games = new Set([...text.matchAll(DIV)].map(([, game]) => game));
    return { ...page, scripts: [...page.scripts, ...[...games].map(scriptName)] };
  });

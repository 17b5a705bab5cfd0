// Writes the site's pages, scripts and styles.
/** @import { Catalog } from '../../www/catalog/types.js' */
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { divFor } from '../../www/catalog/snippets.js';
import { bundle } from './bundle.js';
import { gzipSize } from './gzip-size.js';

const SOURCE = 'www/site';

/**
 * Gives each div of the page the height that its snippet reserves.
 * @param {string} page
 * @param {Catalog} catalog
 */
const reserveHeights = (page, catalog) =>
  page.replace(/<div data-masume="([\w-]+)"([^>]*)><\/div>/g, (whole, id, attributes) => {
    const options = [...attributes.matchAll(/data-(\w+)="([^"]*)"/g)].map(([, name, value]) => [name, value]);
    return catalog[id] ? divFor(catalog[id], Object.fromEntries(options), '') : whole;
  });

/**
 * @param {string} folder
 * @param {string} script
 */
function downloadOf(folder, script) {
  const kilobytes = Math.round(gzipSize(readFileSync(join(folder, script))) / 1000);
  return `<li><a href="${script}" download>${script}</a> <small>${kilobytes} KB</small></li>`;
}

/**
 * @param {string} folder
 * @param {Catalog} catalog
 * @param {string} page index.html, less Trunk's links
 */
export function writeSite(folder, catalog, page) {
  mkdirSync(join(folder, 'site'), { recursive: true });
  for (const entry of ['main.js', 'preferences.js', 'style.css'])
    writeFileSync(join(folder, 'site', entry), bundle(join(SOURCE, entry), catalog));
  copyFileSync(join(SOURCE, 'icon.svg'), join(folder, 'site/icon.svg'));

  const scripts = [...Object.keys(catalog).map((game) => `masume-${game}.min.js`), 'masume.min.js'];
  const downloads = scripts.map((script) => downloadOf(folder, script)).join('');
  writeFileSync(join(folder, 'index.html'), reserveHeights(page, catalog).replace('<!-- scripts -->', downloads));

  // Inline, so that a frame needs only itself and its game's script.
  const titles = Object.values(catalog).map(({ id, title }) => [id, { id, title }]);
  const start = bundle(join(SOURCE, 'embed.js'), Object.fromEntries(titles)).trim();
  const embed = readFileSync(join(SOURCE, 'embed.html'), 'utf8');
  writeFileSync(
    join(folder, 'embed.html'),
    embed.replace('<script src="embed.js"></script>', () => `<script>${start}</script>`),
  );
}

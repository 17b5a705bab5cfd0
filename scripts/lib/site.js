// Writes the site's pages, scripts and styles.
/** @import { Catalog } from '../../www/catalog/types.js' */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { divFor } from '../../www/catalog/snippets.js';
import { bundle } from './bundle.js';
import { gzipSize } from './gzip-size.js';
import { pageFrom } from './markdown.js';
import { frame } from './pages.js';
import { LASTING_FOLDER } from './project.js';
import { filesIn } from './sources.js';

const SOURCE = 'www/site';

/** @param {string} name */
const read = (name) => readFileSync(join(SOURCE, name), 'utf8');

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
 * Its script is inline, so that a frame needs only itself and its game's script.
 * @param {Catalog} catalog
 */
function embedPage(catalog) {
  const titles = Object.values(catalog).map(({ id, title }) => [id, { id, title }]);
  const start = bundle(join(SOURCE, 'embed.js'), Object.fromEntries(titles)).trim();
  return read('embed.html').replace('<script src="embed.js"></script>', () => `<script>${start}</script>`);
}

/**
 * @param {string} folder
 * @param {Catalog} catalog
 * @param {string} ending more for the end of each page
 */
export function writeSite(folder, catalog, ending) {
  /** @type {(path: string, contents: string | Buffer) => void} */
  const write = (path, contents) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  };
  for (const entry of ['main.js', 'preferences.js', 'theme-switch.js', 'style.css'])
    write(`site/${entry}`, bundle(join(SOURCE, entry), catalog));
  write('site/icon.svg', read('icon.svg'));

  const scripts = [...Object.keys(catalog).map((game) => `masume-${game}.min.js`), 'masume.min.js'];
  write('embed.html', embedPage(catalog));
  for (const file of [...scripts, 'embed.html']) write(LASTING_FOLDER + file, readFileSync(join(folder, file)));

  const docs = filesIn('docs');
  for (const picture of docs.filter((file) => file.endsWith('.png'))) write(picture, readFileSync(picture));
  const downloads = scripts.map((script) => downloadOf(folder, script)).join('');
  const pages = [
    {
      path: 'index.html',
      title: 'Masume',
      main: reserveHeights(read('pages/home.html'), catalog).replace('<!-- scripts -->', downloads),
      scripts: ['site/theme-switch.js', 'masume.min.js', 'site/main.js'],
    },
    ...docs.filter((file) => file.endsWith('.md')).map((file) => pageFrom(file, file)),
  ];
  for (const page of pages) write(page.path, frame(page, ending));
}

// A pretend blog on one loopback origin, with dist/ on another, and Chromium to read it.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { findChromium } from './find-browser.js';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));
const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};
/** Each new profile would start processes for these, which doubles the time that the tests take. */
const UNSEEN_FEATURES = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'PreloadTopChromeWebUI',
  'InitialWebUI',
  'WebUIReloadButton',
  'SpareRendererForSitePerProcess',
];
/** Chromium heeds only the last list that it is given, so ours repeats what Playwright turns off. */
const DISTURBING_FEATURES = [
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'PaintHolding',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
  'Translate',
];
const QUIET = [
  `--disable-features=${[...UNSEEN_FEATURES, ...DISTURBING_FEATURES].join()}`,
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export async function listen(respond) {
  const server = createServer(respond);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}

export function launchChromium() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('Chromium was not found. Run scripts/test, or set CHROMIUM to its path.');
  return chromium.launch({ executablePath, args: QUIET });
}

/** A static host, with a folder's files under a path. */
export async function serveFolder(folder, under = '/') {
  const server = await listen(async (request, response) => {
    const path = new URL(request.url, 'http://127.0.0.1').pathname.replace(/\/$/, '/index.html');
    const body = path.startsWith(under) && (await readFile(join(folder, path.slice(under.length))).catch(() => null));
    response
      .writeHead(body ? 200 : 404, { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' })
      .end(body || '');
  });
  return { ...server, address: server.origin + under };
}

/** Serves dist/ at `assets`, and pages made by `publish` from another origin. */
export async function startServers() {
  const posts = [];
  const assets = await serveFolder(DIST);
  const blog = await listen((request, response) => {
    const post = posts[/^\/post\/(\d+)/.exec(request.url)?.[1]];
    response
      .writeHead(post ? 200 : 204, { 'content-type': 'text/html; charset=utf-8', ...post?.headers })
      .end(post?.body);
  });
  return {
    assets: assets.origin,
    publish: (body, headers) => `${blog.origin}/post/${posts.push({ body, headers }) - 1}`,
    close: () => [assets, blog].forEach((server) => server.close()),
  };
}

const escapeHtml = (text) => String(text).replace(/[&"<]/g, (symbol) => `&#${symbol.charCodeAt(0)};`);

/** The div that a blogger would paste. */
export const div = (game, options = {}) =>
  `<div data-masume="${game}"${Object.entries(options)
    .map(([name, value]) => ` data-${name}="${escapeHtml(value)}"`)
    .join('')}></div>`;

export async function startSite() {
  const [servers, browser] = await Promise.all([startServers(), launchChromium()]);
  const site = {
    ...servers,
    browser,
    /**
     * Opens a post in a fresh profile, and waits until each of its widgets is ready or has failed.
     * `before(page)` runs ahead of the visit. Other settings are Playwright's, such as `viewport` and `hasTouch`.
     */
    async post(body, { scripts = ['masume.min.js'], lang = 'ja', head = '', headers, before, ...settings } = {}) {
      const context = await browser.newContext({ viewport: { width: 800, height: 900 }, ...settings });
      context.setDefaultTimeout(30_000);
      await context.addInitScript(recordEvents);
      const page = await context.newPage();
      page.errors = [];
      page.on('pageerror', (error) => page.errors.push(error));
      await before?.(page);
      const tags = scripts.map((script) => `<script src="${servers.assets}/${script}" defer></script>`).join('');
      const html = `<!doctype html><html lang="${lang}"><meta name="viewport" content="width=device-width"><title>Post</title>${head}<main>${body}</main>${tags}`;
      await page.goto(servers.publish(html, headers));
      await settled(page);
      return page;
    },
    /** A post with one widget, from that game's own script. */
    game: (game, options, settings) =>
      site.post(div(game, options), { scripts: [`masume-${game}.min.js`], ...settings }),
    async close() {
      await browser.close();
      servers.close();
    },
  };
  return site;
}

/** Keeps the widgets' events in `window.events`. */
function recordEvents() {
  window.events = [];
  for (const name of ['ready', 'move', 'end', 'error']) {
    document.addEventListener(`masume:${name}`, ({ target, detail }) => window.events.push({ name, target, detail }));
  }
}

/** Waits until each widget on the page is ready and whole, or has failed, as after a reload. */
export const settled = (page) =>
  page.waitForFunction(() =>
    [...document.querySelectorAll('[data-masume]')].every(
      (element) =>
        window.events.some(({ target }) => target === element) && !element.shadowRoot?.querySelector('.lower:empty'),
    ),
  );

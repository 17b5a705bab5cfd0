// However a page loads the script, the games play.
import assert from 'node:assert/strict';
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { tokenizer } from 'acorn';
import { minify } from 'terser';
import { assertPlays, assertSolves, GAMES } from './support/games.js';
import { temporaryFolder } from './support/processes.js';
import { DIST, div, settled } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
const ALL_DIVS = GAMES.map((game) => div(game)).join('');
const sourceOf = (script = 'masume.min.js') => readFileSync(join(DIST, script), 'utf8');
const tag = (attributes = '', script = 'masume.min.js') =>
  `<script src="${site.assets}/${script}" ${attributes}></script>`;
const tagFor = (source, type = 'text/javascript') =>
  `<script src="${site.publish(source, { 'content-type': type })}"></script>`;

let turn = 0;

/** Every game starts, one of them in turn is played, and the worker runs. */
async function assertWorks(page) {
  await settled(page);
  assert.deepEqual(
    await page.evaluate(() => window.events.map(({ name }) => name)),
    GAMES.map(() => 'ready'),
  );
  await assertPlays(widgetOn(page, turn++ % GAMES.length));
  await assertSolves(page);
  assert.equal(page.workers().length, 1, 'the solver ran in a worker');
}

const LOADINGS = {
  'loaded twice': () => tag() + ALL_DIVS + tag(),
  'loaded before its divs': () => tag() + ALL_DIVS,
  async: () => tag('async') + ALL_DIVS,
  'loaded as a module': () =>
    `${ALL_DIVS}<script type="module" src="${site.publish(sourceOf(), { 'content-type': 'text/javascript' })}"></script>`,
  'pasted inline': () => `${ALL_DIVS}<script>${sourceOf()}</script>`,
  'served as text': () => ALL_DIVS + tagFor(sourceOf(), 'text/plain'),
  'served as a download': () => ALL_DIVS + tagFor(sourceOf(), 'application/octet-stream'),
  'in a browser that cannot decode base64 to bytes': () =>
    `<script>delete Uint8Array.fromBase64</script>${ALL_DIVS}${tag()}`,
  'minified again': async () =>
    ALL_DIVS + tagFor((await minify(sourceOf(), { toplevel: true, compress: { passes: 2 } })).code),
};
for (const [how, body] of Object.entries(LOADINGS)) {
  test(`the script works when it is ${how}`, async () => {
    const page = await site.post(await body(), { scripts: [] });
    await assertWorks(page);
  });
}

test('no string of over 60,000 characters holds a comment opener, which would mislead a PHP minifier', () => {
  for (const script of ['masume.min.js', ...GAMES.map((game) => `masume-${game}.min.js`)]) {
    const strings = [...tokenizer(sourceOf(script), { ecmaVersion: 'latest' })].map(({ value }) => String(value));
    assert.ok(strings.some((string) => string.startsWith('H4sI')));
    assert.equal(strings.filter((string) => string.length > 60_000 && /\/[/*]/.test(string)).length, 0, script);
  }
});

test('the script works when it is injected late, and a second copy leaves a game in progress alone', async () => {
  const page = await site.post('', { scripts: [] });
  await page.evaluate((divs) => document.body.insertAdjacentHTML('beforeend', divs), ALL_DIVS);
  await page.addScriptTag({ url: `${site.assets}/masume.min.js` });
  await assertWorks(page);
  const cell = await widgetOn(page).cell('d4').elementHandle();
  await page.addScriptTag({ url: `${site.assets}/masume.min.js` });
  await assertSolves(page);
  assert.ok(await cell.evaluate(({ isConnected }) => isConnected));
});

test('the script works when it is joined with others, and so do they', async () => {
  const joined = `var early = function () { return 1 }${sourceOf()}(function () { window.late = this === window })()`;
  const page = await site.post(ALL_DIVS + tagFor(joined), { scripts: [] });
  await assertWorks(page);
  assert.deepEqual(await page.evaluate(() => [window.early(), window.late]), [1, true]);
});

test('single-game scripts share a page with each other and with the full one', async () => {
  const singles = GAMES.map((game) => `masume-${game}.min.js`);
  for (const scripts of [singles, [singles[0], 'masume.min.js', singles.at(-1)]]) {
    const page = await site.post(ALL_DIVS, { scripts });
    for (const nth of GAMES.keys()) await assertPlays(widgetOn(page, nth));
  }
});

test('a script defines one global, makes no request and sets no cookie', async () => {
  const requests = [];
  const page = await site.post(`<script>const known = Object.keys(window)</script>${ALL_DIVS}`, {
    before: (page) => page.on('request', (request) => requests.push(request.url())),
  });
  assert.deepEqual(await page.evaluate('Object.keys(window).filter((name) => !known.includes(name))'), ['Masume']);
  await assertWorks(page);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith('blob:')),
    [page.url(), `${site.assets}/masume.min.js`],
  );
  assert.deepEqual(await page.context().cookies(), []);
});

test('every script is ASCII, without syntax that optimisers corrupt or that stops an old Safari from explaining itself', () => {
  for (const script of ['masume.min.js', ...GAMES.map((game) => `masume-${game}.min.js`)])
    assert.equal(/[^\n -~]|`|\(\?<[=!]|<\/script|<!--/i.exec(sourceOf(script))?.[0], undefined, script);
});

test('the places that a panic can name hold no folder of the machine that built the script', () => {
  const wasm = gunzipSync(Buffer.from(/H4sI[\w+/=",]+/.exec(sourceOf())[0], 'base64'));
  const files = wasm.toString('latin1').match(/[\w/.-]+\.rs/g);
  assert.ok(files.some((file) => file.includes('crates/web/src/')));
  assert.deepEqual(
    files.filter((file) => /\/(registry|rustlib)\//.test(file) || file.includes(dirname(DIST))),
    [],
  );
});

test('a Shift_JIS page shows Japanese, and its options are read', async () => {
  const page = await site.post('', { scripts: [] });
  const fullWidthFiveByFive = '\x82\x54\x81\x7e\x82\x54';
  const html = `<!doctype html><html lang="ja">${div('lights-out', { size: fullWidthFiveByFive })}${tag()}`;
  await page.goto(site.publish(Buffer.from(html, 'latin1'), { 'content-type': 'text/html; charset=Shift_JIS' }));
  await settled(page);
  assert.equal(await page.evaluate(() => document.characterSet), 'Shift_JIS');
  assert.equal(await widgetOn(page).button('start').textContent(), 'スタート');
  await widgetOn(page).cell('e5').waitFor();
  await assertPlays(widgetOn(page));
});

test('a page opened from a file plays', async (context) => {
  const folder = await temporaryFolder();
  context.after(folder.remove);
  copyFileSync(join(DIST, 'masume.min.js'), join(folder.path, 'masume.min.js'));
  writeFileSync(join(folder.path, 'post.html'), `${ALL_DIVS}<script src="masume.min.js" defer></script>`);
  const page = await site.post('', { scripts: [] });
  await page.goto(pathToFileURL(join(folder.path, 'post.html')).href);
  await assertWorks(page);
});

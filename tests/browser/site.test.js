// The demo page, the builder and embed.html, served under a sub-path.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, test } from 'node:test';
import axe from 'axe-core';
import { driftOf, readSpecs } from '../../scripts/lib/catalog.js';
import { REFERENCE, withOptionTables } from '../../scripts/lib/reference.js';
import { assertPlays, CATALOG, GAMES } from './support/games.js';
import { DIST, serveFolder, settled } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
let host, home;
before(async () => {
  host = await serveFolder(DIST, '/some/sub-path/');
  home = host.address;
});
after(() => host.close());

async function visit(path, settings) {
  const page = await site.post('', { scripts: [], permissions: ['clipboard-read', 'clipboard-write'], ...settings });
  page.strays = [];
  page.on(
    'request',
    (request) =>
      /^blob:|^data:/.test(request.url()) || request.url().startsWith(home) || page.strays.push(request.url()),
  );
  page.on('response', (response) => response.ok() || page.strays.push(response.url()));
  await page.goto(home + path);
  await settled(page);
  return page;
}

async function openBuilder(game) {
  const page = await visit('?lang=en');
  await page.check(`#choices [name=game][value=${game}]`);
  const preview = widgetOn(page, (await page.locator('[data-masume]').count()) - 1);
  return {
    page,
    preview,
    field: (name) => page.locator(`#choices [name=${name}]`),
    async copy(format) {
      await page.check(`#output [value=${format}]`);
      await page.click('#output .copy');
      await page.locator('#output .copy', { hasText: 'Copied' }).waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    shows: (board) => page.waitForFunction((board) => Masume.widget(window.preview)?.state().board === board, board),
  };
}

test('the wording and the heights describe exactly the options that the widgets accept', () => {
  const specs = readSpecs(DIST);
  assert.deepEqual(driftOf(specs), []);
  specs['lights-out'][0].values.push('timed');
  specs['lights-out'].push({ name: 'sound', kind: 'text' });
  assert.deepEqual(driftOf(specs), ['lights-out: sound is not described', 'lights-out mode: timed is not described']);
});

test('the reference’s option tables are up to date (scripts/docs rewrites them)', () => {
  const written = readFileSync(REFERENCE, 'utf8');
  assert.equal(written, withOptionTables(written, CATALOG));
});

for (const [locale, colorScheme, width] of [
  ['ja-JP', 'dark', 360],
  ['en-GB', 'light', 1280],
]) {
  test(`for ${locale} in the ${colorScheme} at ${width}px, every game plays, and the page fits, is accessible and asks nobody else`, async () => {
    const page = await visit('', { locale, colorScheme, viewport: { width, height: 800 } });
    const lang = locale.slice(0, 2);
    for (const [nth, game] of GAMES.entries()) {
      const frame = widgetOn(page, nth).host.locator('[part=widget]');
      assert.deepEqual(
        [await frame.getAttribute('aria-label'), await frame.getAttribute('data-theme')],
        [CATALOG[game].title[lang], colorScheme],
      );
      await assertPlays(widgetOn(page, nth));
    }
    assert.equal(/[ぁ-ん]/.test(await page.locator('main').innerText()), lang === 'ja');
    await page.check('#choices [name=draw]');
    await page.click('#choices summary');
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run({ exclude: ['[data-masume]'] }, { rules: { 'target-size': { enabled: true } } }),
    );
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
    for (const address of await page.locator('a[download]').evaluateAll((links) => links.map(({ href }) => href)))
      assert.ok((await fetch(address)).ok, address);
    assert.deepEqual(page.strays, []);
  });
}

test('the switches change the language and the theme, of the games too', async () => {
  const page = await visit('', { locale: 'en-US' });
  await page.click('#theme');
  await page.locator('[part=widget][data-theme=dark]').first().waitFor();
  await page.getByRole('link', { name: '日本語' }).click();
  await page.locator('[part=widget][data-theme=dark][lang=ja]').first().waitFor();
});

test('the snippets on the demo page, pasted into another site, give the same games', async () => {
  const demo = await visit('');
  const datasets = (page) =>
    page
      .locator('[data-masume]:not(#preview)')
      .evaluateAll((divs) => divs.map((div) => [{ ...div.dataset }, div.style.minHeight]));
  const page = await site.post((await demo.locator('.snippet code').allTextContents()).join('\n'), { scripts: [] });
  assert.deepEqual(await datasets(page), await datasets(demo));
  for (const nth of GAMES.keys()) await assertPlays(widgetOn(page, nth));
});

test('the builder’s HTML and iframe give the game in its preview', async () => {
  const { page, preview, field, copy } = await openBuilder('lights-out');
  await field('size').fill('5x4');
  await field('level').fill('4');
  await field('seed').fill('Q&A "1" [春]');
  await preview.host.locator('input[name=level][value="4"]:checked').waitFor();
  await preview.idle();
  const previewed = await preview.state();
  assert.equal(
    await copy('shortcode'),
    '[masume game="lights-out" size="5x4" level="4" seed="Q%26A %221%22 %5b春%5d"]',
  );
  const pasted = await site.post((await copy('html')) + (await copy('iframe')), { scripts: [] });
  for (const widget of [widgetOn(pasted), widgetOn(pasted.frameLocator('iframe'))]) {
    await widget.host.locator('.lit').first().waitFor();
    assert.deepEqual(await widget.state(), previewed);
    await assertPlays(widget);
  }

  await page.fill('#folder', 'https://example.com/games/masume-lights-out.min.js');
  assert.match(await copy('html'), /src="https:\/\/example.com\/games\/masume-lights-out.min.js"/);
  await field('mode').selectOption('stages');
  assert.doesNotMatch(await copy('shortcode'), /level/, 'an option that has no effect is left out');
  await field('size').fill('99x99');
  assert.match(await preview.alert(), /size "99x99"/);
  await page.locator('#output .warning').waitFor();
});

test('a second copy is confirmed for as long as the first', async () => {
  const { page } = await openBuilder('lights-out');
  const button = page.locator('#output .copy');
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (let copy = 0; copy < 2; copy++) {
    await button.evaluate(async (button) => {
      const confirmed = new Promise((resume) => new MutationObserver(resume).observe(button, { childList: true }));
      button.click();
      await confirmed;
    });
    await page.clock.runFor(1500);
    assert.equal(await button.textContent(), 'Copied');
  }
  await page.clock.runFor(500);
  assert.equal(await button.textContent(), 'Copy');
});

/** For each game: cells to click in the editor, the text that they give, and the board that a reader then sees. */
const DRAWINGS = {
  'lights-out': { size: 2, clicks: ['a1', 'b1', 'a2'], text: '11/10' },
  minesweeper: { size: 3, clicks: ['a1', 'a1', 'c1'], text: '1.x/.x./...', seen: '1../.../...' },
  reversi: {
    clicks: ['a1', 'b1', 'b1'],
    text: 'XO....../......../......../...OX.../...XO.../......../......../........',
  },
  'peg-solitaire': { size: 3, clicks: ['c2', 'a1'], text: '.＿./＿＿o/..o', seen: '._./__o/..o' },
};

for (const game of GAMES) {
  test(`a board of ${game} is drawn in the builder, and every one of its options has a control`, async () => {
    const { page, field, copy, shows } = await openBuilder(game);
    for (const { name, values } of CATALOG[game].controls)
      assert.deepEqual(
        await field(name).evaluate(({ options }) => options && [...options].map(({ value }) => value)),
        values,
      );

    const { size, clicks, text, seen = text } = DRAWINGS[game];
    await field('draw').check();
    await page.locator('#preview [role=grid]').first().waitFor();
    for (const side of size ? ['width', 'height'] : []) await field(side).fill(String(size));
    for (const cell of clicks) await page.locator(`.drawing [aria-label^="${cell},"]`).click();
    await shows(seen);
    assert.equal(await copy('shortcode'), `[masume game="${game}" board="${text}"]`);
    await field('draw').uncheck();
    assert.equal(await copy('shortcode'), `[masume game="${game}"]`);
  });
}

test('embed.html loads only its game, and names a wrong game or option', async () => {
  const page = await visit('embed.html?game=lights-out&amp;level=8&lang=ja&theme=dark');
  assert.equal(await page.title(), '点灯パズル');
  assert.deepEqual(await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name)), [
    `${home}masume-lights-out.min.js`,
  ]);
  await page.locator('[data-theme=dark] input[value="8"]:checked').waitFor();
  for (const [query, message] of [
    ['game=../x', /game "..\/x"/],
    ['', /game ""/],
    ['game=lights-out&size=<b>', /size "<b>"/],
  ]) {
    await page.goto(`${home}embed.html?lang=en&${query}`);
    assert.match(await widgetOn(page).alert(), message);
  }
  assert.deepEqual(page.strays, []);
});

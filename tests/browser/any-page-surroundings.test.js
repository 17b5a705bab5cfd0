// Whatever a page puts around a widget or forbids it, the game plays or says why not.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { assertPlays, assertSolves, GAMES } from './support/games.js';
import { div } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
const ALL_DIVS = GAMES.map((game) => div(game, game === 'lights-out' ? { seed: 'the same lamps' } : {})).join('');
const withScript = (script) => ({ before: (page) => page.addInitScript(script) });

async function assertAllPlay(page) {
  for (const nth of GAMES.keys()) await assertPlays(widgetOn(page, nth));
}

/** Where each element of each widget is within that widget, and how it is set. */
const looksOn = (page) =>
  page.locator('[data-masume]').evaluateAll((hosts) =>
    hosts.flatMap(({ shadowRoot }) => {
      const origin = shadowRoot.firstChild.getBoundingClientRect();
      return [...shadowRoot.querySelectorAll('*')]
        .filter((element) => element.checkVisibility())
        .map((element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          const { font, color, backgroundColor, letterSpacing, textTransform, textShadow } = getComputedStyle(element);
          const box = width ? [x - origin.x, y - origin.y, width, height].map((length) => length.toFixed(1)) : '';
          return [element.localName, box, font, color, backgroundColor, letterSpacing, textTransform, textShadow].join(
            ' ',
          );
        });
    }),
  );

const STILL = { reducedMotion: 'reduce' };
let plainLooks;

async function assertLooksAsUsual(page) {
  plainLooks ??= await looksOn(await site.post(ALL_DIVS, STILL));
  assert.deepEqual(await looksOn(page), plainLooks);
}

const THEMES = {
  'a right-to-left page': 'html { direction: rtl; text-align: right }',
  'a theme with aggressive rules and a 10px root': `
    html { font-size: 10px }
    * { box-sizing: content-box !important; font: italic 900 30px/3 serif !important; color: #905 !important;
      letter-spacing: 4px !important; text-transform: uppercase !important; text-shadow: 1px 1px red; white-space: pre;
      --surface: red; --ink: red; --width: 9px; --cell: 9px; --columns: 1; --accent: red; --line: red }
    div { padding: 12px; border: 3px solid; text-indent: 40px; word-break: break-all; text-align: justify }
    button, input, label { display: block !important; width: 100% !important; padding: 20px !important; appearance: none }`,
  'a row of flex items': 'main { display: flex; flex-wrap: wrap }',
  'a centred flex column': 'main { display: flex; flex-direction: column; align-items: center }',
  floats: 'div { float: left }',
};
for (const [name, css] of Object.entries(THEMES)) {
  test(`the games look and play the same in ${name}`, async () => {
    const page = await site.post(ALL_DIVS, { head: `<style>${css}</style>`, ...STILL });
    await assertLooksAsUsual(page);
    await assertAllPlay(page);
  });
}

test('in a narrow flex column, the games fit', async () => {
  for (const direction of ['row', 'column']) {
    const head = `<style>main { display: flex; flex-flow: ${direction} wrap; align-items: center; width: 300px }</style>`;
    const page = await site.post(ALL_DIVS, { head });
    for (const frame of await page.locator('[part=widget]').all()) assert.equal((await frame.boundingBox()).width, 300);
  }
});

test('inside a form, nothing submits it or adds to it, and the page keeps its keys and its address', async () => {
  const page = await site.post(
    `<form action="/sent"><input name="title"><input type="radio" name="level" value="own" checked>${ALL_DIVS}</form>`,
  );
  await page.evaluate(() => {
    window.seen = [];
    document.forms[0].addEventListener('submit', (event) => window.seen.push(event.preventDefault() ?? 'submit'));
    document.addEventListener('keydown', ({ key, defaultPrevented }) => window.seen.push(`${key} ${defaultPrevented}`));
  });
  const address = page.url();
  await page.locator('[name=title]').press('ArrowLeft');
  assert.deepEqual(await page.evaluate(() => window.seen.splice(0)), ['ArrowLeft false']);
  await assertAllPlay(page);
  for (const nth of GAMES.keys()) {
    const widget = widgetOn(page, nth);
    await widget.openMore();
    for (const input of await widget.host.locator('input:visible').all()) await input.press('Enter');
    await widget.press('reset');
  }
  await widgetOn(page).choose('level', 8);
  assert.ok(!(await page.evaluate(() => window.seen)).includes('submit'));
  assert.deepEqual(await page.evaluate(() => [...new FormData(document.forms[0])]), [
    ['title', ''],
    ['level', 'own'],
  ]);
  assert.equal(page.url(), address);
});

test('inside closed details, the games are ready and right once it opens', async () => {
  const page = await site.post(`<details><summary id="fold">Games</summary>${ALL_DIVS}</details>`, STILL);
  await page.click('#fold');
  await assertLooksAsUsual(page);
  await assertAllPlay(page);
});

/** A post under a policy, which keeps what it blocked in `window.blocked`. */
const postUnder = (policy) =>
  site.post(ALL_DIVS, {
    ...STILL,
    headers: { 'content-security-policy': policy.replace('https://example.com', site.assets) },
    ...withScript(() => {
      window.blocked = [];
      document.addEventListener('securitypolicyviolation', (event) => window.blocked.push(event.effectiveDirective));
    }),
  });
const blockedOn = (page) => page.evaluate(() => [...new Set(window.blocked)]);
const LEAST_POLICY = "default-src 'none'; script-src https://example.com 'wasm-unsafe-eval'";

test('under the least policy that the reference gives, the games look the same and solvers run on the page', async () => {
  assert.ok(readFileSync(new URL('../../docs/embedding.md', import.meta.url), 'utf8').includes(LEAST_POLICY));
  const page = await postUnder(LEAST_POLICY);
  await assertLooksAsUsual(page);
  await assertAllPlay(page);
  await assertSolves(page);
  assert.deepEqual(await blockedOn(page), ['worker-src']);
});

test('a policy that also allows the worker is never violated', async () => {
  const page = await postUnder(`${LEAST_POLICY}; worker-src blob:`);
  await assertAllPlay(page);
  await assertSolves(page);
  assert.deepEqual([await blockedOn(page), page.workers().length], [[], 1]);
});

const RESTRICTIONS = {
  'Trusted Types': {
    headers: { 'content-security-policy': "require-trusted-types-for 'script'; trusted-types 'none'" },
  },
  'no workers': withScript(() => delete window.Worker),
  'a sandbox, where storage throws when it is named': {
    headers: { 'content-security-policy': 'sandbox allow-scripts' },
  },
  'storage whose every method throws': withScript(() => {
    const refuse = () => {
      throw new DOMException('Refused', 'QuotaExceededError');
    };
    for (const method of ['getItem', 'setItem', 'removeItem', 'key']) Storage.prototype[method] = refuse;
    Object.defineProperty(Storage.prototype, 'length', { get: refuse });
  }),
};
for (const [name, settings] of Object.entries(RESTRICTIONS)) {
  test(`the games play and solvers answer with ${name}`, async () => {
    const page = await site.post(ALL_DIVS, settings);
    await assertAllPlay(page);
    await assertSolves(page);
    assert.equal(await page.locator('[role=alert]').count(), 0);
  });
}

const WITHOUT_WASM = {
  'there is no WebAssembly': () =>
    site.post(
      ALL_DIVS,
      withScript(() => delete window.WebAssembly),
    ),
  'a policy blocks WebAssembly': () => postUnder('script-src https://example.com'),
  'the browser is too old to unpack it': () =>
    site.post(
      ALL_DIVS,
      withScript(() => delete window.DecompressionStream && delete ShadowRoot.prototype.adoptedStyleSheets),
    ),
};
for (const [name, open] of Object.entries(WITHOUT_WASM)) {
  test(`each widget and each call says so when ${name}`, async () => {
    const page = await open();
    for (const nth of GAMES.keys()) {
      assert.match(await widgetOn(page, nth).alert(), /WebAssembly が必要です/);
      assert.deepEqual(await widgetOn(page, nth).events(), ['error']);
    }
    const codes = await page.evaluate(() => {
      const calls = [
        Masume.solve('lights-out', { board: '1' }),
        Masume.mount(document.createElement('div'), { game: 'lights-out' }),
      ];
      return Promise.all(calls.map((call) => call.catch(({ code }) => code)));
    });
    assert.deepEqual(codes, ['unsupported', 'unsupported']);
  });
}

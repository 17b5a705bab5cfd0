// The builder in Firefox and WebKit: a move by a real click, and the picture, which each engine draws for itself.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { BROWSERS } from './support/other-browsers.js';
import { skipWithout, until } from './support/processes.js';
import { DIST, serveFolder } from './support/site.js';

for (const name of ['Firefox', 'WebKit']) {
  const { start, isInstalled } = BROWSERS[name];
  test(
    `in ${name}, a move is played into a diagram and saved as PNG`,
    { skip: skipWithout(isInstalled, name) },
    async (context) => {
      const [browser, host] = await Promise.all([start(), serveFolder(DIST)]);
      context.after(() => browser.close().finally(host.close));
      async function click(selector) {
        const [x, y] = await until(selector, () =>
          browser.evaluate((selector) => {
            const element = !document.querySelector('[aria-busy]') && document.querySelector(selector);
            // A picture that is still loading would move what is under it.
            if (!element || [...document.images].some((image) => !image.complete)) return null;
            element.scrollIntoView({ block: 'center' });
            const { x, y, width, height } = element.getBoundingClientRect();
            return [Math.round(x + width / 2), Math.round(y + height / 2)];
          }, selector),
        );
        await browser.clickAt(x, y);
      }

      await browser.visit(`${host.address}builder.html?lang=en`);
      await browser.evaluate(() => {
        HTMLAnchorElement.prototype.click = async function () {
          const blob = await (await fetch(this.href)).blob();
          window.saved = [this.download, blob.type, (await createImageBitmap(blob)).width];
        };
      });
      for (const value of ['reversi', 'diagram', 'moves']) await click(`[type=radio][value=${value}]`);
      await click('[data-at=f5]');
      await click('[value=picture]');
      await click('.result:not([inert]) .still[alt*=f5] + .row .action');
      const saved = await until('the picture', () => browser.evaluate(() => window.saved));
      assert.deepEqual(saved, ['masume-reversi.png', 'image/png', 1056]);
    },
  );
}

// Each game is played to its end by clicks in each of the three engines.
import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { reservedHeight } from '../../www/catalog/heights.js';
import { CATALOG, GAMES, PLAYS } from './support/games.js';
import { BROWSERS } from './support/other-browsers.js';
import { skipWithout, until } from './support/processes.js';
import { div, startServers } from './support/site.js';

const WATCH = `<script>
  const [errors, answers] = [[], []];
  onerror = onunhandledrejection = (error) => errors.push(String(error.reason ?? error));
  Worker = class extends Worker {
    constructor(source) {
      super(source);
      this.addEventListener('message', ({ data }) => data.answer && answers.push(data.answer.result));
    }
  };
  Object.assign(window, { errors, answers });
</script>`;

for (const [name, { start, isInstalled }] of Object.entries(BROWSERS)) {
  describe(name, { skip: skipWithout(isInstalled, name) }, () => {
    let browser, servers;
    before(async () => ([browser, servers] = await Promise.all([start(), startServers()])));
    after(() => Promise.all([browser?.close(), servers?.close()]));

    const state = () =>
      browser.evaluate(() => window.Masume?.widget(document.querySelector('[data-masume]'))?.state() ?? null);
    const atRest = () => until('the widget to come to rest', () => state().then((now) => now?.busy === false && now));
    const open = (body, script) =>
      browser.visit(
        servers.publish(
          `<!doctype html><html lang="ja">${WATCH}${body}<script src="${servers.assets}/${script}" defer></script>`,
        ),
      );

    const centreOf = (cell) =>
      browser.evaluate((cell) => {
        const element = document.querySelector('[data-masume]').shadowRoot.querySelector(`[data-cell=${cell}]`);
        element.scrollIntoView({ block: 'nearest' });
        const { x, y, width, height } = element.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      }, cell);
    const click = async (cell) => browser.clickAt(...(await centreOf(cell)));

    for (const game of GAMES) {
      test(`${game} is played to its end, resumed, and solved in a worker`, async () => {
        const { options, clicks, status } = PLAYS[game];
        await open(div(game, options), `masume-${game}.min.js`);
        const first = await atRest();
        const buttonWidth = () =>
          document.querySelector('[data-masume]').shadowRoot.querySelector('.buttons button').offsetWidth;
        await until('the words to follow the board', () => browser.evaluate(buttonWidth));
        for (const cell of clicks) await click(cell);
        const last = await until(`the game to be ${status}`, () => state().then((now) => now.status === status && now));

        await browser.evaluate(
          (state) => window.Masume.solve(state.game, { ...state, timeMs: 5000 }).then(() => true),
          first,
        );
        assert.equal(await browser.evaluate(() => window.answers.at(-1)), 'solved');
        assert.deepEqual(await browser.evaluate(() => window.errors), []);

        await browser.visit(await browser.evaluate(() => location.href));
        assert.deepEqual(await atRest(), last);
      });
    }

    if (name === 'WebKit') {
      test('a long press flags once and a tap opens, with real presses that claim to be a finger’s', async () => {
        const finger = `<script>Object.defineProperty(PointerEvent.prototype, 'pointerType', { value: 'touch' })</script>`;
        await open(finger + div('minesweeper', { board: 'x.../..../...x', save: 'off' }), 'masume-minesweeper.min.js');
        await atRest();
        await browser.holdAt(...(await centreOf('a1')), 900);
        await click('b1');
        await until('both presses', () => state().then(({ moves }) => moves >= 2));
        assert.equal((await state()).board, 'f1../..../....');
      });
    }

    test('a replay fills its reserved height with a whole comment, under its board and beside it', async () => {
      const options = { mode: 'replay', moves: `{${'A long comment on the first position. '.repeat(6)}} f5` };
      const replay = div('reversi', options).replace(
        '<div',
        `<div style="min-height:${reservedHeight(CATALOG.reversi, options)}"`,
      );
      const columns = [320, 700].map(
        (width) => `<div style="container-type:inline-size;width:${width}px">${replay}</div>`,
      );
      await open(columns.join(''), 'masume-reversi.min.js');
      const seen = await until('both replays', () =>
        browser.evaluate(() =>
          [...document.querySelectorAll('[data-masume]')].map((host) => {
            const [widget, stage, talk] = ['.masume', '.stage', '.talk'].map((it) => host.shadowRoot.querySelector(it));
            const spare = parseFloat(getComputedStyle(host).minHeight) - widget.offsetHeight;
            const isBeside = talk.getBoundingClientRect().left > stage.getBoundingClientRect().right;
            return [Math.abs(spare) < 2, talk.scrollHeight - talk.clientHeight, isBeside];
          }),
        ),
      );
      assert.deepEqual(seen, [
        [true, 0, false],
        [true, 0, true],
      ]);
    });

    test('on a zoomed page a cell’s text grows no more than the cell', async () => {
      // WebKit treats this property as it does the reader's zoom, which its driver cannot set.
      await open(`<style>html { zoom: 1.5 }</style>${GAMES.map((game) => div(game)).join('')}`, 'masume.min.js');
      const widths = await until('every board', () =>
        browser.evaluate(() =>
          [...document.querySelectorAll('[data-masume]')].map(({ shadowRoot }) => {
            const cell = shadowRoot.querySelector('[data-cell=d4]');
            const oneEm = cell.parentElement.appendChild(document.createElement('div'));
            oneEm.style.cssText = 'position: absolute; width: 1em';
            return [cell.offsetWidth, oneEm.offsetWidth];
          }),
        ),
      );
      for (const [cell, em] of widths) assert.ok(Math.abs(cell - em) <= 1, JSON.stringify(widths));
    });

    test('the default games have square cells an em wide, and fit the room kept for them in a phone’s column', async () => {
      const column = (game) =>
        `<div style="container-type:inline-size;width:320px"><div style="height:${reservedHeight(CATALOG[game], {})}">${div(game)}</div></div>`;
      await open(GAMES.map(column).join(''), 'masume.min.js');
      await until('every widget', () =>
        browser.evaluate(() =>
          [...document.querySelectorAll('[data-masume]')].every(
            (host) => window.Masume?.widget(host)?.state().busy === false,
          ),
        ),
      );
      const measures = await browser.evaluate(() =>
        [...document.querySelectorAll('[data-masume]')].map((host) => {
          const cell = host.shadowRoot.querySelector('[data-cell=d4]');
          const { width, height } = cell.getBoundingClientRect();
          return {
            game: host.dataset.masume,
            width,
            height,
            em: parseFloat(getComputedStyle(cell.parentElement).fontSize),
            spare: host.parentElement.offsetHeight - host.offsetHeight,
          };
        }),
      );
      for (const measure of measures) {
        const { width, height, em, spare } = measure;
        assert.ok(width >= 24 && Math.abs(width - height) < 1 && spare >= 0, JSON.stringify(measure));
        assert.ok(Math.abs(width - em) < 1, JSON.stringify(measure));
      }
    });
  });
}

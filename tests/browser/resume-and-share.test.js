import assert from 'node:assert/strict';
import { test } from 'node:test';
import { div, settled } from './support/site.js';
import { useSite, widgetOn } from './support/widget.js';

const site = useSite();
const scripts = ['masume-lights-out.min.js'];
const twins = div('lights-out') + div('lights-out');
const recordsOn = (page) => Promise.all([0, 1].map((nth) => widgetOn(page, nth).call('record')));

test('a reload restores each of two identical widgets, whatever tracking the address carries', async () => {
  const page = await site.post(twins, { scripts });
  await widgetOn(page, 0).click('a1');
  await widgetOn(page, 1).click('b2', 'c3');
  await widgetOn(page, 1).press('undo');
  const records = await recordsOn(page);
  await page.goto(`${page.url()}?utm_source=feed&fbclid=1`);
  await settled(page);
  assert.deepEqual(await recordsOn(page), records);
});

test('a save is kept under the key that docs/formats.md describes', async () => {
  const page = await site.game('lights-out', { level: 8, theme: 'dark' });
  const identity = Buffer.from(`${page.url()}#0\n\nlevel=8`);
  const hash = identity.reduce(
    (hash, byte) => BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );
  assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), [
    `masume:save:lights-out:${BigInt.asUintN(32, hash ^ (hash >> 32n))}`,
  ]);
});

test('a copied link opens the game in the right widget, and the address is never written', async () => {
  const page = await site.post(twins, { scripts, permissions: ['clipboard-read', 'clipboard-write'] });
  const address = page.url();
  await widgetOn(page, 1).click('b2');
  await widgetOn(page, 1).press('share');
  await page.getByText('コピーしました。').waitFor();
  const [, record] = await recordsOn(page);
  const link = `${address}#masume=${record}&at=1`;
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    `点灯パズル\nこの問題、解けますか？ (最短6手)\n${link}`,
  );
  assert.equal(page.url(), address);

  const friend = await site.post(twins, { scripts });
  await friend.goto(link);
  await settled(friend);
  const [first, second] = await recordsOn(friend);
  assert.deepEqual([first === record, second === record], [false, true]);
});

test('a link that is followed on the page itself opens without a reload', async () => {
  const page = await site.post(twins, { scripts });
  const [, record] = await recordsOn(page);
  await page.evaluate((record) => (location.hash = `masume=${record}`), record);
  await page.waitForFunction(
    (record) => Masume.widget(document.querySelector('[data-masume]'))?.record() === record,
    record,
  );
});

test('the share sheet comes first, and selectable text last', async () => {
  const page = await site.game('lights-out');
  const widget = widgetOn(page);
  await page.evaluate(() => (navigator.share = async (shared) => void (window.shared = shared)));
  await widget.press('share');
  const link = `${page.url()}#masume=${await widget.call('record')}`;
  assert.equal(await page.evaluate(() => window.shared.url), link);

  await page.evaluate(() => {
    navigator.share = navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await widget.press('share');
  assert.ok((await widget.host.locator('textarea[readonly]').inputValue()).endsWith(`\n${link}`));
});

test('the daily puzzle changes at the reader’s midnight', async () => {
  const boardIn = async (timezoneId, options) => {
    const before = (page) => page.clock.setFixedTime('2026-12-31T16:00:00Z');
    return (await widgetOn(await site.game('lights-out', options, { timezoneId, before })).state()).board;
  };
  assert.equal(await boardIn('Asia/Tokyo', { seed: 'daily' }), await boardIn('UTC', { seed: '2027-01-01' }));
  assert.equal(await boardIn('Europe/London', { seed: 'daily' }), await boardIn('UTC', { seed: '2026-12-31' }));
});

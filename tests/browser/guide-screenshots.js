// Takes the pictures in the bloggers' guides. `scripts/docs screenshots` runs it.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG } from './support/games.js';
import { DIST, startSite } from './support/site.js';
import { NEWEST, openEditor, startWordPress, uploadPlugin } from './support/wordpress.js';

const IMAGES = join(DIST, '../docs/images');
mkdirSync(IMAGES, { recursive: true });
const [site, blog] = await Promise.all([startSite(), startWordPress(NEWEST)]);

async function shootWordPress(lang, pathOf) {
  await blog.php(
    `require_once ABSPATH . 'wp-admin/includes/admin.php';
    deactivate_plugins('masume/masume.php');
    delete_plugins(['masume/masume.php']);
    switch_theme('twentytwentythree');
    update_option('WPLANG', $input);`,
    lang === 'ja' ? 'ja' : '',
  );
  const page = await blog.visit(site.browser, 'admin', { viewport: { width: 900, height: 860 } });
  await uploadPlugin(page, blog.origin, join(DIST, 'masume-wordpress.zip'), () =>
    page.screenshot({ path: pathOf('upload'), clip: { x: 0, y: 0, width: 900, height: 330 } }),
  );
  await page.setViewportSize({ width: 1040, height: 860 });
  const { title, controls } = CATALOG.reversi;
  const editor = await openEditor(page, blog.origin, lang === 'ja' ? '一局いかがですか' : 'Fancy a game?');
  await editor.insert('reversi', title[lang]);
  const opponent = controls.find(({ name }) => name === 'opponent').label[lang];
  await page.locator('.block-editor-block-inspector').getByLabel(opponent, { exact: true }).selectOption('computer');
  await editor.canvas.locator('input[value=computer]:checked').waitFor();
  await page.screenshot({ path: pathOf('block'), animations: 'disabled' });
}

async function shootBuilder(lang, pathOf) {
  const page = await site.post('', { scripts: [], viewport: { width: 960, height: 1400 } });
  await page.goto(`${site.assets}/?lang=${lang}`);
  await page.check('[name=game][value=peg-solitaire]');
  await page.check('[name=draw]');
  await page.check('[name=format][value=shortcode]');
  await page.locator('#preview [role=grid]').waitFor();
  await page.locator('#builder').evaluate((heading) => heading.scrollIntoView());
  const { x, y, width, height } = await page.locator('.builder').boundingBox();
  const clip = { x: x - 20, y: y - 20, width: width + 40, height: height + 30 };
  await page.screenshot({ path: pathOf('builder'), clip, animations: 'disabled' });
}

try {
  for (const lang of ['en', 'ja']) {
    const pathOf = (name) => join(IMAGES, `${name}-${lang}.png`);
    await shootWordPress(lang, pathOf);
    await shootBuilder(lang, pathOf);
  }
} finally {
  await Promise.all([site.close(), blog.close()]);
}

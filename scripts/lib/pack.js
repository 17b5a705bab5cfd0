// Trunk's post-build hook: makes each wasm binary into one self-contained script, and checks its size.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { minify } from 'terser';
import { BROWSERS } from './bundle.js';
import { compress } from './compress-wasm.js';
import { gzipSize } from './gzip-size.js';
import { shrink, wrapGlue } from './shrink-wasm.js';

/** @type {Record<string, number>} */
const BUDGETS = {
  masume: 225_000,
  'masume-minesweeper': 104_500,
  'masume-peg-solitaire': 96_500,
  'masume-reversi': 155_000,
};
const ONE_GAME_BUDGET = 90_500;
/** matthiasmullie/minify loses track of a string past 65,535 characters, and takes a `//` in it for a comment. */
const PIECES = /.{1,60000}/g;
const GAMES_FOLDER = 'crates/web/src/games';

/** The budgets are for what `scripts/build` makes. `scripts/serve` keeps panic messages, for debugging. */
const IS_LEAN = Boolean(process.env.CARGO_UNSTABLE_BUILD_STD);

const staging = process.env.TRUNK_STAGING_DIR ?? '';
const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const knownGames = readdirSync(GAMES_FOLDER)
  .filter((folder) => existsSync(join(GAMES_FOLDER, folder, 'style.css')))
  .map((folder) => folder.replaceAll('_', '-'));

/**
 * A style sheet with what it imports.
 * @param {string} path
 */
const minifiedStyle = (path) =>
  buildSync({
    entryPoints: [path],
    bundle: true,
    minify: true,
    target: BROWSERS,
    write: false,
  }).outputFiles[0].text.trim();

/**
 * Asks the module which games it holds, and what their options are.
 * @param {string} wasmPath
 * @param {string} glue
 * @returns {Promise<Record<string, object[]>>}
 */
async function readSchema(wasmPath, glue) {
  const instantiate = new Function(`return ${wrapGlue(glue, ['schema'])}`)();
  return (await instantiate(await WebAssembly.compile(readFileSync(wasmPath)))).schema();
}

/** @param {string} name */
async function pack(name) {
  const [gluePath, wasmPath] = [join(staging, `${name}.js`), join(staging, `${name}_bg.wasm`)];
  const fullGlue = readFileSync(gluePath, 'utf8');
  const schema = await readSchema(wasmPath, fullGlue);
  const { wasm, glue } = shrink(wasmPath, fullGlue);
  const { gzipped, layout } = await compress(wasm);
  const styles = Object.keys(schema).map((game) => [
    game,
    minifiedStyle(join(GAMES_FOLDER, game.replaceAll('-', '_'), 'style.css')),
  ]);
  const texts = {
    version,
    knownGames,
    layout,
    baseStyle: minifiedStyle('crates/web/src/style/index.css'),
    gameStyles: Object.fromEntries(styles),
    // Last, as gzip would spend 2 KB more on changing between it and other text.
    wasm: gzipped.toString('base64').match(PIECES),
  };
  const contents = `import { install } from './www/loader/main.js';
    install({ instantiate: ${wrapGlue(glue, ['Live', 'Task'])}, ...${JSON.stringify(texts)} });`;
  const bundled = buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'iife',
    minify: true,
    target: BROWSERS,
    // Some WordPress optimisers corrupt template literals.
    supported: { 'template-literal': false },
    write: false,
  }).outputFiles[0].text;
  // Terser's choice of names suits gzip better.
  const { code } = await minify(bundled, { ecma: 2020, compress: { passes: 3 }, format: { ascii_only: true } });
  const outfile = join(staging, `${name}.min.js`);
  // The semicolon ends whatever script a joiner put before this one.
  writeFileSync(outfile, `;/*! Masume ${version} | MIT */\n${code}\n`);
  rmSync(gluePath);
  rmSync(wasmPath);
  if (name === 'masume') writeFileSync(join(staging, 'options.json'), JSON.stringify(schema));
  return { bytes: gzipSize(readFileSync(outfile)), wasmBytes: gzipped.length };
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`.padStart(9);

for (const file of readdirSync(staging).filter((file) => file.endsWith('_bg.wasm'))) {
  const name = file.replace('_bg.wasm', '');
  const { bytes, wasmBytes } = await pack(name);
  const budget = BUDGETS[name] ?? ONE_GAME_BUDGET;
  const isOver = IS_LEAN && bytes > budget;
  const verdict = isOver ? '  OVER BUDGET' : IS_LEAN ? '' : '  with panic messages';
  console.log(
    `${`${name}.min.js`.padEnd(30)}${kilobytes(bytes)} gzip -9, of${kilobytes(budget)} (wasm${kilobytes(wasmBytes)})${verdict}`,
  );
  // Lets a script that is still being slimmed be tried out. The test command never allows it.
  if (isOver && !process.env.MASUME_ALLOW_OVERSIZE) process.exitCode = 1;
}

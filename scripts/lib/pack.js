// Trunk's post-build hook: packs each wasm module with its glue, the loader and the styles into one script.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import zopfli from '@gfx/zopfli';
import { buildSync } from 'esbuild';
import { BROWSERS } from './bundle.js';
import { gzipSize } from './gzip-size.js';
import { VERSION } from './project.js';

/**
 * The build fails past these sizes after gzip. They catch an accident, so raise one when ordinary code outgrows it.
 * @type {Record<string, number>}
 */
const SIZE_GUARDS = {
  masume: 655_000,
  'masume-lights-out': 265_000,
  'masume-minesweeper': 295_000,
  'masume-peg-solitaire': 270_000,
  'masume-reversi': 385_000,
};
const NEW_GAME_SIZE_GUARD = 280_000;
/** matthiasmullie/minify loses track of a string past 65,535 characters, and takes a `//` in it for a comment. */
const SHORT_STRINGS = /.{1,60000}/g;
const GAMES_FOLDER = 'crates/web/src/games';

const staging = process.env.TRUNK_STAGING_DIR ?? '';
const knownGames = readdirSync(GAMES_FOLDER)
  .filter((folder) => existsSync(join(GAMES_FOLDER, folder, 'style.css')))
  .map((folder) => folder.replaceAll('_', '-'));

/** @param {import('esbuild').BuildOptions} settings */
const build = (settings) =>
  buildSync({ bundle: true, minify: true, target: BROWSERS, ...settings, write: false }).outputFiles[0].text.trim();

/** @param {string} path */
const styleSheet = (path) => build({ entryPoints: [path] });

/**
 * The source of a function that makes a fresh instance of a compiled module. wasm-bindgen's glue can hold only one
 * instance, so it is bundled inside the function, where each call gets a copy of its own.
 * @param {string} glueFile
 */
function instantiateSource(glueFile) {
  const glue = build({
    stdin: {
      contents: `export { default as init, MountedWidget, Notation, Task, schema } from './${glueFile}';`,
      resolveDir: staging,
    },
    format: 'iife',
    globalName: 'glue',
    // The glue needs its own address only to fetch a module, and it is always handed one.
    define: { 'import.meta.url': 'undefined' },
    // Its warnings are about fetching too, and their backticks could mislead a WordPress optimiser.
    pure: ['console.warn'],
  });
  return `async (module) => { ${glue}; await glue.init({ module_or_path: module }); return glue; }`;
}

/**
 * Replaces a module and its glue with one script, and returns the script.
 * @param {string} name
 */
async function pack(name) {
  const [glueFile, wasmFile] = [`${name}.js`, `${name}_bg.wasm`];
  const wasm = readFileSync(join(staging, wasmFile));
  const instantiate = instantiateSource(glueFile);
  /**
   * The games in this module, each with its options.
   * @type {Record<string, { name: string }[]>}
   */
  const schema = (await new Function(`return ${instantiate}`)()(await WebAssembly.compile(wasm))).schema();
  const gameStyles = Object.keys(schema).map((game) => [
    game,
    styleSheet(join(GAMES_FOLDER, game.replaceAll('-', '_'), 'style.css')),
  ]);
  const gzipped = Buffer.from(await zopfli.gzipAsync(wasm, { numiterations: 5 }));
  const payload = {
    version: VERSION,
    knownGames,
    optionNames: Object.fromEntries(
      Object.entries(schema).map(([game, specs]) => [game, specs.map(({ name }) => name)]),
    ),
    baseStyle: styleSheet('crates/web/src/style/index.css'),
    gameStyles: Object.fromEntries(gameStyles),
    wasm: gzipped.toString('base64').match(SHORT_STRINGS),
  };
  const contents = `import { install } from './www/loader/main.js';
    install({ instantiate: ${instantiate}, ...${JSON.stringify(payload)} });`;
  const code = build({
    stdin: { contents, resolveDir: '.' },
    format: 'iife',
    // Some WordPress optimisers corrupt template literals.
    supported: { 'template-literal': false },
  });
  // The first line has Chromium compile the loader as it reads it, and not read each function again at its first call.
  // The semicolon ends the script before this one, when an optimiser joins them into one file.
  const script = `//# allFunctionsCalledOnLoad\n;/*! Masume ${VERSION} | MIT */\n${code}\n`;

  writeFileSync(join(staging, `${name}.min.js`), script);
  if (name === 'masume') writeFileSync(join(staging, 'options.json'), JSON.stringify(schema));
  for (const file of [glueFile, wasmFile]) rmSync(join(staging, file));
  return script;
}

/** @param {number} bytes */
const kilobytes = (bytes) => `${(bytes / 1000).toFixed(1)} KB`;

for (const file of readdirSync(staging).filter((file) => file.endsWith('_bg.wasm'))) {
  const name = file.replace('_bg.wasm', '');
  const [bytes, guard] = [gzipSize(await pack(name)), SIZE_GUARDS[name] ?? NEW_GAME_SIZE_GUARD];
  console.log(`${`${name}.min.js`.padEnd(30)}${kilobytes(bytes)} after gzip -9 (at most ${kilobytes(guard)})`);
  if (bytes > guard) {
    console.error(`${name}.min.js is too large. If that is no accident, raise its guard in scripts/lib/pack.js.`);
    process.exitCode = 1;
  }
}

// Where each script's bytes are.
import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { gzipSize } from '../lib/gzip-size.js';
import { shrink, wrapGlue } from '../lib/shrink-wasm.js';
import { compress } from '../lib/compress-wasm.js';
import { functionSizes } from '../lib/read-wasm.js';

/** @param {number} bytes */
const kilobytes = (bytes) => Number((bytes / 1000).toFixed(1));

/** The first that matches a function's mangled name owns it. */
const OWNERS = Object.entries({
  views: /masume_web(\d+|\.\.)games/,
  'rules and solvers': /masume_core(\d+|\.\.)(?!\d|grid|text|record|playthrough|budget|rng)/,
  'shared code': /masume|^live_|^task_/,
  libraries: /./,
});

/**
 * The share of the code that each owner has, before wasm-opt inlines functions into each other.
 * @param {string} name
 */
function codeShares(name) {
  const wasm = readFileSync(`target/wasm32-unknown-unknown/wasm/${name}.wasm`);
  const bytes = Object.fromEntries(OWNERS.map(([owner]) => [owner, 0]));
  for (const [name, size] of functionSizes(wasm)) {
    // Type descriptions are for wasm-bindgen, which removes them.
    if (!/describe/i.test(name)) bytes[OWNERS.find(([, pattern]) => pattern.test(name))?.[0] ?? ''] += size;
  }
  const total = Object.values(bytes).reduce((sum, size) => sum + size);
  return Object.entries(bytes).map(([owner, size]) => /** @type {const} */ ([owner, size / total]));
}

/** @type {Record<string, object>} */
const rows = {};
for (const file of readdirSync('dist').filter((file) => file.endsWith('.min.js'))) {
  const script = readFileSync(`dist/${file}`, 'utf8');
  const base64 = /H4sI[\w+/=",]+/.exec(script)?.[0] ?? '';
  const starts = JSON.parse(/layout:\{starts:(\[.*?\])/.exec(script)?.[1] ?? '');
  const [total, outsideWasm] = [gzipSize(script), gzipSize(script.replace(base64, ''))];
  const wasm = gunzipSync(Buffer.from(base64, 'base64'));
  const data = gzipSync(wasm.subarray(starts.at(-1)), { level: 9 }).length;
  const code = total - outsideWasm - data;
  rows[file] = {
    'gzip -9, KB': kilobytes(total),
    'loader, glue, styles': kilobytes(outsideWasm),
    'texts, tables, weights': kilobytes(data),
    ...Object.fromEntries(
      codeShares(file.replace('.min.js', '')).map(([owner, share]) => [owner, kilobytes(code * share)]),
    ),
  };
}
console.table(rows);

/** @param {boolean} shortensNames */
async function packedSize(shortensNames) {
  const stem = 'target/wasm-bindgen/release/masume-lights-out';
  const { wasm, glue } = shrink(`${stem}_bg.wasm`, readFileSync(`${stem}.js`, 'utf8'), shortensNames);
  return gzipSize(wrapGlue(glue, ['Live', 'Task'])) + (await compress(wasm)).gzipped.length;
}
const saved = (await packedSize(false)) - (await packedSize(true));
console.log(`Short import and export names save Lights Out ${kilobytes(saved)} KB.`);

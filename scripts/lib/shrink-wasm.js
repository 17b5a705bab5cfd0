// Turns wasm-bindgen's output into the smallest module and glue that the loader can use.
import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';

/** Those that rustc turns on. Binaryen cannot read them from a module whose custom sections are gone. */
const FEATURES = [
  'simd',
  'bulk-memory',
  'reference-types',
  'multivalue',
  'mutable-globals',
  'nontrapping-float-to-int',
  'sign-ext',
].map((feature) => `--enable-${feature}`);

/** Exports that only the build calls. */
const BUILD_ONLY = ['schema', 'main'];

/**
 * The source of a function that makes a fresh instance of a module. It refers to nothing outside itself.
 * @param {string} glue wasm-bindgen's ES module
 * @param {string[]} exported what the function returns
 */
export function wrapGlue(glue, exported) {
  const body = glue.replace(/^export \{.*$/m, '').replace(/^export /gm, '');
  const start = '__wbg_finalize_init(await WebAssembly.instantiate(compiled, __wbg_get_imports()));';
  // esbuild drops unused code only at the top level, so the glue is shaken before it goes into the function.
  const shaken = buildSync({
    stdin: { contents: `${body}${start}bindings = { ${exported} };` },
    bundle: true,
    format: 'esm',
    minify: true,
    write: false,
    // The loader frees everything itself.
    define: { FinalizationRegistry: 'undefined' },
  }).outputFiles[0].text;
  return `async compiled=>{let bindings;${shaken};return bindings}`;
}

/**
 * Optimises a module for size and shortens its import and export names, in the glue as well.
 * @param {string} wasmPath
 * @param {string} glue
 * @param {boolean} [shortensNames] off only to measure what rewriting the glue saves, which is about 3 KB
 */
export function shrink(wasmPath, glue, shortensNames = true) {
  const [graphPath, outPath] = [`${wasmPath}.json`, `${wasmPath}.small`];
  const kept = WebAssembly.Module.exports(new WebAssembly.Module(readFileSync(wasmPath)))
    .map(({ name }) => name)
    .filter((name) => !BUILD_ONLY.includes(name));
  writeFileSync(
    graphPath,
    JSON.stringify([{ name: 'loader', root: true, reaches: kept }, ...kept.map((name) => ({ name, export: name }))]),
  );
  execFileSync('wasm-metadce', [...FEATURES, wasmPath, '-g', '--graph-file', graphPath, '-o', outPath], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  const passes = [
    // The lowest addresses are the far end of the stack.
    '--low-memory-unused',
    // These two make the code longer, and more alike from place to place.
    '--one-caller-inline-max-function-size=60',
    '--skip-pass=local-cse',
    '-Oz',
    '-Oz',
    // Functions of one type or module then stand together.
    '--reorder-functions-by-name',
    // Alignments are only hints.
    '--dealign',
    '--strip-producers',
    '--strip-target-features',
    ...(shortensNames ? ['--minify-imports-and-exports-and-modules'] : []),
  ];
  const report = execFileSync('wasm-opt', [...FEATURES, outPath, ...passes, '-o', outPath], { encoding: 'utf8' });
  const wasm = readFileSync(outPath);
  rmSync(graphPath);
  rmSync(outPath);
  if (!shortensNames) return { wasm, glue };

  const shortNames = new Map([...report.matchAll(/^(\S+) => (\S+)$/gm)].map(([, long, short]) => [long, short]));
  const [{ module: importedFrom }] = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const renamed = glue
    .replace(/\bwasm\.(\w+)/g, (whole, name) => (shortNames.has(name) ? `wasm.${shortNames.get(name)}` : whole))
    .replace(/^( {8})(__wb\w+)(: function[^]*?^ {8}\}.*\n)/gm, (_, indent, name, rest) =>
      shortNames.has(name) ? indent + shortNames.get(name) + rest : '',
    )
    .replace(/"\.\/[\w-]+_bg\.js":/, `${importedFrom}:`);
  return { wasm, glue: renamed };
}

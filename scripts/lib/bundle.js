/** @import { Catalog } from '../../www/catalog/types.js' */
import { buildSync } from 'esbuild';
import { HOMEPAGE, LASTING_FOLDER } from './project.js';

/** The first versions with adopted style sheets, DecompressionStream and wasm SIMD. */
export const BROWSERS = ['chrome111', 'firefox121', 'safari16.4', 'ios16.4'];

/**
 * One classic script or style sheet, from an entry and what it imports.
 * @param {string} entry
 * @param {Catalog} catalog
 * @param {import('esbuild').BuildOptions} [settings]
 */
export const bundle = (entry, catalog, settings) =>
  buildSync({
    entryPoints: [entry],
    bundle: true,
    format: 'iife',
    minify: true,
    target: BROWSERS,
    ...settings,
    define: {
      CATALOG: JSON.stringify(catalog),
      RELEASE: JSON.stringify({ HOMEPAGE, LASTING_FOLDER }),
      ...settings?.define,
    },
    write: false,
  }).outputFiles[0].text;

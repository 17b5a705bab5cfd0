// Compresses a module the way that www/loader/engine.js unpacks it.
import assert from 'node:assert/strict';
import zopfli from '@gfx/zopfli';
import { joinStreams } from '../../www/loader/streams.js';
import { splitCode } from './split-code.js';

/** @param {Uint8Array} wasm */
export async function compress(wasm) {
  const { streams, layout, padded } = splitCode(wasm);
  const split = Buffer.concat(streams);
  assert.deepEqual(joinStreams(split, layout), padded);
  assert.ok(WebAssembly.validate(padded));
  return { gzipped: Buffer.from(await zopfli.gzipAsync(split, { numiterations: 5, blocksplittingmax: 40 })), layout };
}

// Compresses a module the way that www/loader/engine.js unpacks it.
import assert from 'node:assert/strict';
import zopfli from '@gfx/zopfli';
import { joinStreams, walkCode } from '../../www/loader/streams.js';
import { findCode } from './read-wasm.js';

/** @param {Uint8Array} wasm */
export async function compress(wasm) {
  const [start, end] = findCode(wasm);
  /** @type {number[][]} */
  const streams = [];
  walkCode(start, end, (index, stream) => {
    (streams[stream] ??= []).push(wasm[index]);
    return wasm[index];
  });
  const [split, bounds] = [Uint8Array.from(wasm), [start]];
  for (const stream of streams) {
    const at = bounds[bounds.length - 1];
    split.set(stream, at);
    bounds.push(at + stream.length);
  }
  assert.deepEqual(joinStreams(split, bounds), Uint8Array.from(wasm));
  return { gzipped: Buffer.from(await zopfli.gzipAsync(split, { numiterations: 5, blocksplittingmax: 30 })), bounds };
}

// Compresses a module the way that www/loader/engine.js unpacks it.
import assert from 'node:assert/strict';
import zopfli from '@gfx/zopfli';
import { joinStreams, walkCode } from '../../www/loader/streams.js';

const HEADER_BYTES = 8;
const CODE_SECTION = 10;

/** @param {Uint8Array} wasm */
function findCode(wasm) {
  for (let at = HEADER_BYTES; at < wasm.length;) {
    const section = wasm[at++];
    let length = 0;
    for (let shift = 0; shift === 0 || wasm[at - 1] >= 128; shift += 7) length |= (wasm[at++] & 127) << shift;
    if (section === CODE_SECTION) return [at, at + length];
    at += length;
  }
  throw new Error('The module has no code.');
}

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

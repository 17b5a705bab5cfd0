/** @import { Bindings, Order, Reply } from './types.js' */
import { createRunner, serveInWorker } from './runner.js';

const MAIN_THREAD_SLICE_MS = 8;

/**
 * A runner with a wasm instance of its own. Ending it is the only way to give that instance's memory back.
 * @typedef {{ send(order: Order): void, end(): void }} Thread
 * @typedef {(module: WebAssembly.Module) => Promise<Bindings>} Instantiate
 * @typedef {(news: Reply | 'idle' | 'broken') => void} Hear
 */

/**
 * Starts a worker, which says `idle` once it has had no work for `lingerMs`. It throws, or says `broken`, where workers
 * are blocked.
 * @param {WebAssembly.Module} module
 * @param {Instantiate} instantiate
 * @param {Hear} hear
 * @param {number} lingerMs
 * @returns {Thread}
 */
export function startWorker(module, instantiate, hear, lingerMs) {
  const source = `"use strict";(${serveInWorker})(${instantiate},${createRunner})`;
  const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  /** @type {Worker | undefined} */
  let worker;
  try {
    worker = new Worker(url);
    worker.postMessage([module, lingerMs]);
  } catch (error) {
    worker?.terminate();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
  worker.onerror = (event) => {
    event.preventDefault();
    hear('broken');
  };
  worker.onmessage = ({ data }) => hear(data);
  return { send: (order) => worker.postMessage(order), end: () => worker.terminate() };
}

/**
 * The same on this thread, in short slices.
 * @param {WebAssembly.Module} module
 * @param {Instantiate} instantiate
 * @param {Hear} hear
 * @returns {Thread}
 */
export function startHere(module, instantiate, hear) {
  const send = createRunner(
    () => instantiate(module),
    MAIN_THREAD_SLICE_MS,
    hear,
    (isBroken) => isBroken && hear('broken'),
  );
  return { send, end() {} };
}

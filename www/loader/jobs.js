/** @import { Bindings, Order, Provider, Reply } from './types.js' */
import { failure, unsupported } from './notice.js';
import { createRunner, serveInWorker } from './runner.js';

const MAIN_THREAD_SLICE_MS = 8;

/**
 * Sends one script's jobs to one worker, or runs them on this thread where workers are blocked.
 * @param {() => Promise<WebAssembly.Module>} compile
 * @param {(module: WebAssembly.Module) => Promise<Bindings>} instantiate
 */
export function createJobs(compile, instantiate) {
  /** @type {Map<number, { order: Order, hear: (reply: Reply) => void }>} */
  const pending = new Map();
  /** @type {Worker | undefined} */
  let worker;
  /** @type {((order: Order) => void) | undefined} */
  let runHere;
  let lastId = 0;

  /** @param {Reply} reply */
  const deliver = (reply) => pending.get(reply.id)?.hear(reply);

  function stopWorker() {
    worker?.terminate();
    worker = undefined;
  }

  function stopIdleWorker() {
    if (!pending.size) stopWorker();
  }

  /** @param {WebAssembly.Module} module */
  function fallBack(module) {
    stopWorker();
    runHere ??= createRunner(
      () => instantiate(module),
      MAIN_THREAD_SLICE_MS,
      deliver,
      (isBroken) => {
        if (isBroken)
          for (const id of pending.keys()) deliver({ id, error: { message: 'WebAssembly could not start.' } });
      },
    );
    for (const { order } of pending.values()) runHere(order);
  }

  /** @param {WebAssembly.Module} module */
  function startWorker(module) {
    const source = `"use strict";(${serveInWorker})(${instantiate},${createRunner})`;
    const url = URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
    try {
      worker = new Worker(url);
    } finally {
      URL.revokeObjectURL(url);
    }
    worker.onerror = (event) => {
      event.preventDefault();
      fallBack(module);
    };
    worker.onmessage = ({ data }) => {
      if (data === 'idle') stopIdleWorker();
      else if (data === 'broken') fallBack(module);
      else deliver(data);
    };
    worker.postMessage(module);
    return worker;
  }

  /** @type {Provider['solve']} */
  async function run(game, request, onProgress, signal) {
    const module = await compile().catch(() => Promise.reject(unsupported(request.lang)));
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      const order = { id, game, request };
      const cancel = () => {
        pending.delete(id);
        worker?.postMessage({ id });
        runHere?.({ id });
        reject(signal?.reason);
      };
      /** @param {Reply} reply */
      const hear = ({ answer, error, progress }) => {
        if (progress !== undefined) return onProgress(progress);
        pending.delete(id);
        signal?.removeEventListener('abort', cancel);
        if (answer) resolve(answer);
        else reject(failure(error?.code ?? 'crashed', error?.message ?? ''));
      };
      signal?.addEventListener('abort', cancel);
      pending.set(id, { order, hear });
      if (runHere) return runHere(order);
      try {
        (worker ?? startWorker(module)).postMessage(order);
      } catch {
        fallBack(module);
      }
    });
  }

  return { run, stopIdleWorker };
}

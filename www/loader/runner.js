/** @import { Bindings, Order, Reply, Task } from './types.js' */

// The source of these two functions becomes the worker, so they refer to nothing outside themselves.

/**
 * Runs jobs in turn, a slice at a time, and returns the function that takes orders.
 * @param {() => Promise<Bindings>} instantiate
 * @param {number} sliceMs
 * @param {(reply: Reply) => void} reply
 * @param {(isBroken: boolean) => void} onStop called when no job is left, or when wasm cannot start
 * @returns {(order: Order) => void}
 */
export function createRunner(instantiate, sliceMs, reply, onStop) {
  const PROGRESS_EVERY_MS = 200;
  /** @type {Map<number, Order & { task?: Task, reportAt: number }>} */
  const queue = new Map();
  /** @type {Promise<Bindings> | undefined} */
  let instance;
  let isRunning = false;

  // A timer would be held back by 4 ms, or by a second in a hidden tab.
  const letEventsIn = () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(0);
    });

  async function work() {
    while (queue.size) {
      const { Task } = await (instance ??= instantiate());
      const [job] = queue.values();
      if (!job) break;
      const { id } = job;
      queue.delete(id);
      try {
        job.task ??= new Task(job.game ?? '', job.request ?? {});
        const outcome = job.task.work(sliceMs);
        if (typeof outcome === 'number') {
          queue.set(id, job);
          if (performance.now() > job.reportAt) {
            job.reportAt = performance.now() + PROGRESS_EVERY_MS;
            reply({ id, progress: outcome });
          }
        } else {
          job.task.free();
          reply({ id, answer: outcome });
        }
      } catch (thrown) {
        const { message, code } = /** @type {Error & { code?: unknown }} */ (thrown);
        if (typeof code !== 'string') instance = undefined;
        reply({ id, error: { message, code: typeof code === 'string' ? code : undefined } });
      }
      await letEventsIn();
    }
    isRunning = false;
    onStop(false);
  }

  return (order) => {
    queue.get(order.id)?.task?.free();
    queue.delete(order.id);
    if (!order.game) return;
    queue.set(order.id, { ...order, reportAt: performance.now() + PROGRESS_EVERY_MS });
    if (isRunning) return;
    isRunning = true;
    work().catch(() => {
      queue.clear();
      instance = undefined;
      isRunning = false;
      onStop(true);
    });
  };
}

/**
 * The worker's program. Its first message is the compiled module, and the rest are orders.
 * @param {(module: WebAssembly.Module) => Promise<Bindings>} instantiate
 * @param {typeof createRunner} runner
 */
export function serveInWorker(instantiate, runner) {
  const SLICE_MS = 40;
  const LINGER_MS = 20000;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let lingering;
  self.onmessageerror = () => postMessage('broken');
  self.onmessage = ({ data: module }) => {
    const take = runner(
      () => instantiate(module),
      SLICE_MS,
      (reply) => postMessage(reply),
      (isBroken) => {
        clearTimeout(lingering);
        lingering = setTimeout(() => postMessage(isBroken ? 'broken' : 'idle'), isBroken ? 0 : LINGER_MS);
      },
    );
    self.onmessage = ({ data: order }) => take(order);
  };
}

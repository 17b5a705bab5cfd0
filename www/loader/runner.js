// Works on solvers' jobs. The source text of these two functions becomes the worker's program, so they must refer to
// nothing outside themselves.
/** @import { Bindings, Order, Reply, Task } from './types.js' */

/**
 * Runs one job a slice at a time, with trials of other jobs in between, and returns the function that takes orders.
 * @param {() => Promise<Bindings>} instantiate
 * @param {number} sliceMs
 * @param {(reply: Reply) => void} reply
 * @param {(isBroken: boolean) => void} onStop called when no job is left, or when wasm cannot start
 * @returns {(order: Order) => void}
 */
export function createRunner(instantiate, sliceMs, reply, onStop) {
  const PROGRESS_EVERY_MS = 200;
  const TRIAL_MS = 8;
  /** Lanes that share a search hear of each other only between slices. */
  const SHARED_SLICE_MS = 2;
  /** @typedef {Order & { task?: Task, takenAt: number, reportAt: number, isPaused?: boolean, isShared?: boolean }} Job */
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  /** @type {Promise<Bindings> | undefined} */
  let instance;
  let isRunning = false;

  // A timer would be held back by 4 ms, or by a second in a hidden tab.
  const yieldToEvents = () =>
    new Promise((resume) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resume(port1.close());
      port2.postMessage(0);
    });

  /**
   * Works on a job for one slice, and returns what there is to report, if anything.
   * @param {Job} job
   * @param {Bindings['Task']} Task
   * @returns {Partial<Reply> | undefined}
   */
  function advance(job, Task) {
    const { game = '', request = {}, leftMs, isTrial, mostBytes = 0 } = job;
    const timeMs = `${Math.max(Math.ceil(Number(leftMs) + job.takenAt - performance.now()), 0)}`;
    const task = (job.task ??= new Task(
      game,
      leftMs === undefined ? request : { ...request, timeMs },
      job.helperNumber,
    ));
    const limit = Math.max(mostBytes, Task.bytes());
    if (job.isShared === undefined) {
      // Only a search that can be shared has findings. Its first ones are empty, and tell the page to look for helpers.
      const findings = job.mayShare ? task.takeFindings() : undefined;
      job.isShared = !!findings;
      if (findings) reply({ id: job.id, bytes: Task.bytes(), findings });
    }
    for (const findings of job.findings?.splice(0) ?? []) task.addFindings(findings);
    const outcome = task.work(isTrial ? TRIAL_MS : job.isShared ? SHARED_SLICE_MS : sliceMs, limit);
    const findings = job.isShared ? task.takeFindings() : undefined;
    if (findings?.length) reply({ id: job.id, bytes: Task.bytes(), findings });
    if (typeof outcome !== 'number' || isTrial) {
      const report = typeof outcome === 'number' ? { fallback: task.giveUp() } : { answer: outcome };
      jobs.delete(job.id);
      task.free();
      return report;
    }
    if (Task.bytes() > limit) return { isPaused: (job.isPaused = true) };
    if (performance.now() < job.reportAt) return;
    job.reportAt = performance.now() + PROGRESS_EVERY_MS;
    return { progress: outcome };
  }

  async function work() {
    for (let isTrialsTurn = false; ; await yieldToEvents()) {
      const { Task } = await (instance ??= instantiate());
      const ready = [...jobs.values()].filter(({ isPaused }) => !isPaused);
      /** @type {Job | undefined} */
      const job = ready.find(({ isTrial }) => !!isTrial === isTrialsTurn) ?? ready[0];
      if (!job) break;
      /** @type {Partial<Reply> | undefined} */
      let report;
      try {
        report = advance(job, Task);
      } catch (thrown) {
        const { message, code } = /** @type {Error & { code?: unknown }} */ (thrown);
        if (typeof code !== 'string') instance = undefined;
        jobs.delete(job.id);
        report = { error: { message, code: typeof code === 'string' ? code : undefined } };
      }
      if (report) reply({ ...report, id: job.id, bytes: Task.bytes(), isFromHelper: !!job.helperNumber });
      // Trials follow each other while they find answers. After one that does not, the main job gets a slice.
      isTrialsTurn = report?.fallback === undefined;
    }
    isRunning = false;
    onStop(false);
  }

  return (order) => {
    const known = jobs.get(order.id);
    if (order.findings && !order.game) {
      if (known) (known.findings ??= []).push(...order.findings);
    } else if (order.mostBytes && !order.game) {
      if (known) Object.assign(known, order, { isPaused: false });
    } else {
      known?.task?.free();
      jobs.delete(order.id);
      const takenAt = performance.now();
      if (order.game) jobs.set(order.id, { ...order, takenAt, reportAt: takenAt + PROGRESS_EVERY_MS });
    }
    if (isRunning) return;
    isRunning = true;
    work().catch(() => {
      jobs.clear();
      instance = undefined;
      isRunning = false;
      onStop(true);
    });
  };
}

/**
 * The worker's program. Its first message is the compiled module and how long it may be idle, and the rest are orders.
 * @param {(module: WebAssembly.Module) => Promise<Bindings>} instantiate
 * @param {typeof createRunner} runner
 */
export function serveInWorker(instantiate, runner) {
  const SLICE_MS = 40;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let idleTimer;
  self.onmessageerror = () => postMessage('broken');
  self.onmessage = ({ data: [module, idleMs] }) => {
    const takeOrder = runner(
      () => instantiate(module),
      SLICE_MS,
      (reply) => postMessage(reply),
      (isBroken) => {
        clearTimeout(idleTimer);
        idleTimer = setTimeout(() => postMessage(isBroken ? 'broken' : 'idle'), isBroken ? 0 : idleMs);
      },
    );
    self.onmessage = ({ data: order }) => takeOrder(order);
  };
}

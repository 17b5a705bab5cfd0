/** @import { Instantiate, Thread } from './threads.js' */
/** @import { Order, Provider, Reply, Texts } from './types.js' */
import { failure, unsupported } from './notice.js';
import { startHere, startWorker } from './threads.js';

/**
 * @typedef {object} Job
 * @property {Order} order
 * @property {(reply: Partial<Reply>) => void} hear
 * @property {number} queuedAt
 * @property {number} [deadline] Only `Masume.solve` has one. A widget's time starts with its work.
 * @property {Lane} [lane] Where it runs.
 * @property {Lane} [host] Where it waits for a guest's turn.
 * @property {Reply['fallback']} [fallback] What that turn gave: the answer if its time runs out in the queue.
 * @property {boolean} [isLarge]
 *
 * @typedef {object} Lane A thread and the one job that it runs. Other scripts read `job`, `isLarge` and `close`.
 * @property {Thread} thread
 * @property {Job} [job]
 * @property {boolean} [isLarge] It may grow past `SMALL_BYTES`.
 * @property {boolean} [hasGrown] It has.
 * @property {() => void} close
 */

/** One lane on a page may pass this. The largest job takes 136 MB, so with three small lanes that is under 256. */
const SMALL_BYTES = 32e6;
const MOST_LANES = 4;
/** Most jobs are over sooner than another worker would pay for itself. */
const NEW_LANE_AFTER_MS = 150;
/** How long past its time a queued request still waits for its one turn. */
const GRACE_MS = 200;
const [FIRST_LINGER_MS, OTHERS_LINGER_MS] = [20_000, 2000];
/** The longest is what a timer can wait, almost 25 days. */
const [DEFAULT_TIME_MS, LONGEST_TIME_MS] = [10_000, 2 ** 31 - 1];
const PAGE = Symbol.for('masume.lanes');

/**
 * Runs one script's jobs on a few workers, or on this thread where workers are blocked. All the scripts of a page share
 * the bounds on lanes and memory.
 * @param {() => Promise<WebAssembly.Module>} compile
 * @param {Instantiate} instantiate
 */
export function createJobs(compile, instantiate) {
  const scope = /** @type {{ [PAGE]?: { lanes: Set<Lane>, dispatchers: Set<() => void> } }} */ (globalThis);
  const page = (scope[PAGE] ??= { lanes: new Set(), dispatchers: new Set() });
  /** @type {Map<number, Job>} */
  const jobs = new Map();
  /** @type {Lane[]} */
  let lanes = [];
  /** @type {WebAssembly.Module} */
  let module;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let [lastId, hasWorkers] = [0, true];

  function openLane() {
    /** @type {import('./threads.js').Hear} */
    const hear = (news) => {
      if (!lanes.includes(lane)) return;
      if (news === 'idle') closeIfIdle(lane);
      else if (news === 'broken') abandon(lane, isWorker);
      else receive(lane, news);
      dispatchAll();
    };
    /** @type {Thread | undefined} */
    let worker;
    try {
      if (hasWorkers)
        worker = startWorker(module, instantiate, hear, lanes.length ? OTHERS_LINGER_MS : FIRST_LINGER_MS);
    } catch {
      hasWorkers = false;
    }
    const isWorker = !!worker;
    /** @type {Lane} */
    const lane = { thread: worker ?? startHere(module, instantiate, hear), close: () => close(lane) };
    lanes.push(lane);
    page.lanes.add(lane);
    return lane;
  }

  /** @param {Lane} lane */
  function close(lane) {
    for (const job of jobs.values()) if (job.lane === lane || job.host === lane) withdraw(job);
    lane.thread.end();
    lanes = lanes.filter((other) => other !== lane);
    page.lanes.delete(lane);
  }

  /** @param {Lane} lane */
  const closeIfIdle = (lane) => lane.job || close(lane);

  /**
   * @param {Lane} lane
   * @param {boolean} isWorker
   */
  function abandon(lane, isWorker) {
    close(lane);
    hasWorkers = false;
    if (!isWorker) for (const job of jobs.values()) job.hear({ error: { message: 'WebAssembly could not start.' } });
  }

  /**
   * Takes a job back from whichever thread has it.
   * @param {Job} job
   */
  function withdraw(job) {
    (job.lane ?? job.host)?.thread.send({ id: job.order.id });
    if (job.lane) job.lane.job = undefined;
    job.lane = job.host = undefined;
  }

  /**
   * @param {Lane} lane
   * @param {Reply} reply
   */
  function receive(lane, reply) {
    const job = jobs.get(reply.id);
    lane.hasGrown = reply.bytes > SMALL_BYTES;
    if (!job) return;
    if (reply.fallback !== undefined) {
      [job.fallback, job.host] = [reply.fallback, undefined];
    } else if (!reply.isPaused) {
      job.hear(reply);
    } else if (largeLane()) {
      job.isLarge = true;
      withdraw(job);
    } else {
      lane.isLarge = job.isLarge = true;
      lane.thread.send({ id: reply.id, mostBytes: Infinity });
    }
  }

  const largeLane = () => [...page.lanes].find(({ isLarge }) => isLarge);

  /**
   * A lane that can start a job now, if there is one.
   * @param {Job} job
   */
  function laneFor(job) {
    const large = job.isLarge && largeLane();
    if (large) return lanes.includes(large) && !large.job ? large : undefined;
    const all = [...page.lanes];
    const most = Math.min(MOST_LANES, (globalThis.navigator?.hardwareConcurrency || 1) + 1);
    // Whatever other scripts do, one job of this one runs. Past that, programs leave a lane for the widgets.
    const isFirst = !lanes.some((lane) => lane.job);
    if (!isFirst && all.filter((lane) => lane.job).length >= most - (job.deadline ? 1 : 0)) return;
    const idle = lanes.find((lane) => !lane.job && !lane.isLarge);
    if (idle || !(isFirst || performance.now() >= job.queuedAt + NEW_LANE_AFTER_MS)) return idle;
    if (all.length >= most) all.find((lane) => !lane.job && !lane.isLarge)?.close();
    return openLane();
  }

  /**
   * @param {Job} job
   * @param {Lane} lane
   * @param {boolean} isGuest
   */
  function send(job, lane, isGuest) {
    const mostBytes = lane.isLarge && !isGuest ? Infinity : SMALL_BYTES;
    lane.thread.send({ ...job.order, isGuest, mostBytes, leftMs: job.deadline && job.deadline - performance.now() });
  }

  /** Answers the jobs whose time has run out, and starts those that fit. */
  function dispatch() {
    const now = performance.now();
    for (const job of jobs.values()) {
      if (!job.lane && now >= givesUpAt(job)) job.hear({ answer: job.fallback ?? { result: 'unknown' } });
    }
    const waiting = [...jobs.values()]
      .filter((job) => !job.lane)
      .sort((one, other) => +!!one.deadline - +!!other.deadline);
    for (const lane of lanes) {
      if (lane.isLarge ? !waiting.some((job) => job.isLarge) : lane.hasGrown) closeIfIdle(lane);
    }
    let wakeAt = Infinity;
    for (const job of waiting) {
      const lane = laneFor(job);
      if (lane) {
        withdraw(job);
        [job.lane, lane.job] = [lane, job];
        lane.isLarge = job.isLarge;
        send(job, lane, false);
        continue;
      }
      // A short turn lets easy work past long work. A widget's batch of jobs would only be slowed by it.
      if (!job.host && job.fallback === undefined && (job.deadline || job === waiting[0])) {
        send(job, (job.host = lanes[0] ?? openLane()), true);
      }
      if (job.queuedAt + NEW_LANE_AFTER_MS > now) wakeAt = Math.min(wakeAt, job.queuedAt + NEW_LANE_AFTER_MS);
      wakeAt = Math.min(wakeAt, givesUpAt(job));
    }
    clearTimeout(timer);
    if (wakeAt < Infinity) timer = setTimeout(dispatchAll, Math.min(Math.ceil(wakeAt - now), LONGEST_TIME_MS));
  }

  /** This script goes first, as it may have a lane to give up. */
  function dispatchAll() {
    dispatch();
    for (const other of page.dispatchers) if (other !== dispatch) other();
  }
  page.dispatchers.add(dispatch);

  /** @type {Provider['solve']} */
  async function run(game, request, onProgress, signal) {
    const calledAt = performance.now();
    module = await compile().catch(() => Promise.reject(unsupported(request.lang)));
    signal?.throwIfAborted();
    return new Promise((resolve, reject) => {
      const finish = () => {
        withdraw(job);
        jobs.delete(job.order.id);
        signal?.removeEventListener('abort', cancel);
      };
      const cancel = () => {
        finish();
        reject(signal?.reason);
        dispatchAll();
      };
      /** @type {Job} */
      const job = {
        order: { id: ++lastId, game, request },
        queuedAt: performance.now(),
        deadline: deadlineOf(request, calledAt),
        hear({ answer, error, progress }) {
          // What the caller's handler does or throws must not fall in the middle of a dispatch.
          if (progress !== undefined) return queueMicrotask(() => onProgress(progress));
          finish();
          if (error) reject(failure(error.code ?? 'crashed', error.message));
          else resolve(/** @type {object} */ (answer));
        },
      };
      signal?.addEventListener('abort', cancel);
      jobs.set(job.order.id, job);
      dispatchAll();
    });
  }

  return { run, stopIdleWorker: () => jobs.size || lanes.forEach(close) };
}

/**
 * When a job that is still queued is answered without a lane.
 * @param {Job} job
 */
const givesUpAt = ({ deadline = Infinity, fallback, queuedAt }) =>
  fallback ? deadline : Math.max(deadline, queuedAt) + GRACE_MS;

/**
 * When a program's request must be answered. A `timeMs` that is no length of time is left for the solver to refuse.
 * @param {Texts} request
 * @param {number} calledAt
 */
function deadlineOf({ task, timeMs = '' }, calledAt) {
  const allowed = Number(timeMs.normalize('NFKC').trim() || DEFAULT_TIME_MS);
  return task === 'solve' && allowed >= 0 ? calledAt + Math.min(allowed, LONGEST_TIME_MS) : undefined;
}

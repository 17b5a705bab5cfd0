// Queues solvers' jobs, and shares out the page's lanes among them. A lane is a thread that runs one job at a time.
/** @import { Instantiate, Thread } from './threads.js' */
/** @import { Order, Provider, Reply, Texts } from './types.js' */
import { codedError, unsupportedError } from './notice.js';
import { dismiss, hearFromHelper, passOn, recruit } from './teams.js';
import { startOnThisThread, startWorker } from './threads.js';

/**
 * @typedef {object} Job
 * @property {Order} order
 * @property {(reply: Partial<Reply>) => void} onReply
 * @property {number} queuedAt
 * @property {number} [deadline] Only a job of `Masume.solve` has one. A widget's job is timed from when its work starts.
 * @property {Lane} [lane] Where it runs.
 * @property {Lane} [trialLane] Where a queued job waits for its trial: one short slice beside another job.
 * @property {Reply['fallback']} [fallback] What the trial found, which is the answer if the job's time runs out in the queue.
 * @property {boolean} [isLarge] It needs more memory than `SMALL_BYTES`.
 * @property {import('./teams.js').Team} [team] Set once its search has said that it can be shared.
 *
 * @typedef {object} Lane Scripts of other releases on the page read `job`, `isLarge` and `close`, so keep those names.
 * @property {Thread} thread
 * @property {Job} [job]
 * @property {Job} [helped] Another lane's job, which it works on while it has none of its own.
 * @property {boolean} [isLarge] Its memory may grow past `SMALL_BYTES`.
 * @property {boolean} [hasGrown] Its memory has grown past `SMALL_BYTES`.
 * @property {() => void} close
 */

/** Only one lane on a page may use more. The largest job takes 136 MB, so four lanes stay under 256 MB together. */
const SMALL_BYTES = 32e6;
const MOST_LANES = 4;
/** A job waits this long before another lane is opened for it, since most jobs end sooner than a worker starts. */
const NEW_LANE_AFTER_MS = 150;
/** How long past its time a queued request still waits for its trial. */
const GRACE_MS = 200;
const [FIRST_WORKER_IDLE_MS, OTHER_WORKERS_IDLE_MS] = [20_000, 2000];
/** The longest is what a timer can wait, almost 25 days. */
const [DEFAULT_TIME_MS, LONGEST_TIME_MS] = [10_000, 2 ** 31 - 1];
const coreCount = () => globalThis.navigator?.hardwareConcurrency || 1;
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
    /** @type {import('./threads.js').OnMessage} */
    const onMessage = (message) => {
      if (!lanes.includes(lane)) return;
      if (message === 'idle') closeIfIdle(lane);
      else if (message === 'broken') giveUpOnWorkers(lane, isWorker);
      else receive(lane, message);
      dispatchAll();
    };
    /** @type {Thread | undefined} */
    let worker;
    try {
      if (hasWorkers)
        worker = startWorker(
          module,
          instantiate,
          onMessage,
          lanes.length ? OTHER_WORKERS_IDLE_MS : FIRST_WORKER_IDLE_MS,
        );
    } catch {
      hasWorkers = false;
    }
    const isWorker = !!worker;
    /** @type {Lane} */
    const lane = { thread: worker ?? startOnThisThread(module, instantiate, onMessage), close: () => close(lane) };
    lanes.push(lane);
    page.lanes.add(lane);
    return lane;
  }

  /** @param {Lane} lane */
  function close(lane) {
    for (const job of jobs.values()) if (job.lane === lane || job.trialLane === lane) withdraw(job);
    dismiss(lane);
    lane.thread.end();
    lanes = lanes.filter((other) => other !== lane);
    page.lanes.delete(lane);
  }

  /** @param {Lane} lane */
  const closeIfIdle = (lane) => lane.job || close(lane);

  /**
   * Closes a lane that could not start. Its jobs go to this thread, or fail if that is where it was.
   * @param {Lane} lane
   * @param {boolean} isWorker
   */
  function giveUpOnWorkers(lane, isWorker) {
    close(lane);
    hasWorkers = false;
    if (!isWorker) for (const job of jobs.values()) job.onReply({ error: { message: 'WebAssembly could not start.' } });
  }

  /**
   * Takes a job back from whichever thread has it.
   * @param {Job} job
   */
  function withdraw(job) {
    (job.lane ?? job.trialLane)?.thread.send({ id: job.order.id });
    job.team?.helpers.forEach((_, lane) => dismiss(lane));
    if (job.lane) job.lane.job = undefined;
    job.lane = job.trialLane = job.team = undefined;
  }

  /**
   * @param {Lane} lane
   * @param {Reply} reply
   */
  function receive(lane, reply) {
    const job = jobs.get(reply.id);
    lane.hasGrown = reply.bytes > SMALL_BYTES;
    if (!job) return;
    if (reply.findings) {
      if (job.lane) passOn(job, lane, reply.findings);
    } else if (reply.isFromHelper) {
      hearFromHelper(job, lane, reply);
    } else if (reply.fallback !== undefined) {
      [job.fallback, job.trialLane] = [reply.fallback, undefined];
    } else if (!reply.isPaused) {
      job.onReply(reply);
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
    const most = Math.min(MOST_LANES, coreCount() + 1);
    // This script may always run one job. Beyond that, jobs of `Masume.solve` leave one lane free for the widgets.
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
   * @param {Pick<Order, 'isTrial' | 'helperNumber' | 'findings'>} [role] unless the lane is to have the job as its own
   */
  function send(job, lane, role = {}) {
    const mostBytes = lane.isLarge && !role.isTrial ? Infinity : SMALL_BYTES;
    const leftMs = job.deadline && job.deadline - performance.now();
    const mayShare = hasWorkers && coreCount() > 1 && !role.isTrial;
    lane.thread.send({ ...job.order, ...role, mayShare, mostBytes, leftMs });
  }

  /**
   * Lends a job the cores that nothing else on the page needs, and returns when to try again.
   * @param {Job} job
   * @param {number} now
   */
  function findHelpers(job, now) {
    const { team } = job;
    if (!team) return Infinity;
    const spareCores = () =>
      Math.min(MOST_LANES, coreCount()) - [...page.lanes].filter((lane) => lane.job || lane.helped).length;
    // Another script's job opens a lane of its own, and cannot take one of these.
    for (const lane of team.helpers.keys()) if (spareCores() < 0) dismiss(lane);
    while (!team.isEnding && hasWorkers && spareCores() > 0) {
      const idle = lanes.find((lane) => !lane.job && !lane.helped && !lane.isLarge);
      if (!idle && now < job.queuedAt + NEW_LANE_AFTER_MS) return job.queuedAt + NEW_LANE_AFTER_MS;
      if (!idle && page.lanes.size >= MOST_LANES) break;
      const lane = idle ?? openLane();
      if (hasWorkers) send(job, lane, recruit(job, team, lane));
    }
    return Infinity;
  }

  /** Answers the jobs whose time has run out, and starts those that fit. */
  function dispatch() {
    const now = performance.now();
    for (const job of jobs.values()) {
      if (!job.lane && now >= givesUpAt(job)) job.onReply({ answer: job.fallback ?? { result: 'unknown' } });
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
        dismiss(lane);
        [job.lane, lane.job] = [lane, job];
        lane.isLarge = job.isLarge;
        send(job, lane);
        continue;
      }
      // A trial lets an easy job finish without waiting for a long one. Of the widgets' jobs only the first gets one,
      // because they come in batches, which trials would only slow down.
      if (!job.trialLane && job.fallback === undefined && (job.deadline || job === waiting[0])) {
        send(job, (job.trialLane = lanes[0] ?? openLane()), { isTrial: true });
      }
      if (job.queuedAt + NEW_LANE_AFTER_MS > now) wakeAt = Math.min(wakeAt, job.queuedAt + NEW_LANE_AFTER_MS);
      wakeAt = Math.min(wakeAt, givesUpAt(job));
    }
    if (!waiting.length) for (const job of jobs.values()) wakeAt = Math.min(wakeAt, findHelpers(job, now));
    clearTimeout(timer);
    if (wakeAt < Infinity) timer = setTimeout(dispatchAll, Math.min(Math.ceil(wakeAt - now), LONGEST_TIME_MS));
  }

  /** Dispatches the jobs of every script on the page. This one goes first, as it may have a lane to give up. */
  function dispatchAll() {
    dispatch();
    for (const other of page.dispatchers) if (other !== dispatch) other();
  }
  page.dispatchers.add(dispatch);

  /** @type {Provider['solve']} */
  async function run(game, request, onProgress, signal) {
    const calledAt = performance.now();
    module = await compile().catch(() => Promise.reject(unsupportedError(request.lang)));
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
        onReply({ answer, error, progress }) {
          // The caller's handler may throw or start a job, so it must not run in the middle of a dispatch.
          if (progress !== undefined) return queueMicrotask(() => onProgress(progress));
          finish();
          if (error) reject(codedError(error.code ?? 'crashed', error.message));
          else resolve(/** @type {object} */ (answer));
        },
      };
      signal?.addEventListener('abort', cancel);
      jobs.set(job.order.id, job);
      dispatchAll();
    });
  }

  return { run, stopIdleWorkers: () => jobs.size || lanes.forEach(close) };
}

/**
 * When a job that is still queued is answered without a lane.
 * @param {Job} job
 */
const givesUpAt = ({ deadline = Infinity, fallback, queuedAt }) =>
  fallback ? deadline : Math.max(deadline, queuedAt) + GRACE_MS;

/**
 * When a request of `Masume.solve` must be answered. An invalid `timeMs` is left for the solver to refuse.
 * @param {Texts} request
 * @param {number} calledAt
 */
function deadlineOf({ task, timeMs = '' }, calledAt) {
  const allowed = Number(timeMs.normalize('NFKC').trim() || DEFAULT_TIME_MS);
  return task === 'solve' && allowed >= 0 ? calledAt + Math.min(allowed, LONGEST_TIME_MS) : undefined;
}

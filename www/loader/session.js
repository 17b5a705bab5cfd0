/** @import { Engine } from './engine.js' */
/** @import { Host, Live, Texts } from './types.js' */
import { failure } from './notice.js';
import { pan, reveal } from './scrolling.js';
import { share } from './share.js';

/** Tells the page's other widgets of a save, as the browser tells other tabs. */
const saves = new EventTarget();

/**
 * One run of a widget's Rust side. It owns the listeners, the timer and the jobs, and guards every call into wasm.
 * @param {Engine} engine
 * @param {string} game
 * @param {object} owner
 * @param {(name: string, state: object) => void} owner.onEvent
 * @param {(save: string) => void} owner.onCheckpoint
 * @param {(error: Error) => void} owner.onFailure
 * @param {(record: string, isResult: boolean) => string} owner.linkTo
 * @param {boolean} owner.sharesSave whether another widget on the page may have the same save
 */
export function createSession(engine, game, { onEvent, onCheckpoint, onFailure, linkTo, sharesSave }) {
  const life = new AbortController();
  /**
   * What must wait until wasm has returned, because the page's handlers may call straight back in.
   * @type {(() => void)[]}
   */
  const afterwards = [];
  /** @type {Live | undefined} */
  let live;
  /** @type {Map<string, AbortController>} */
  const jobs = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let isInside = false;

  /** @type {<T>(use: (live: Live) => T) => T} */
  const call = (use) => {
    const called = live;
    if (isInside || !called) throw failure('busy', 'The widget is in the middle of an update.');
    isInside = true;
    try {
      return use(called);
    } catch (error) {
      if (typeof (/** @type {{ code?: unknown }} */ (error).code) !== 'string') {
        // It is still borrowed, so it cannot even be freed.
        live = undefined;
        afterwards.splice(0, Infinity, () => onFailure(/** @type {Error} */ (error)));
      }
      throw error;
    } finally {
      isInside = false;
      while (afterwards.length) afterwards.shift()?.();
    }
  };

  /**
   * Calls in on the page's behalf. Events that our own drawing causes are dropped.
   * @param {(live: Live) => void} use
   */
  function notify(use) {
    try {
      if (live && !isInside) call(use);
    } catch {
      // The owner has been told.
    }
  }

  /** @param {Texts[]} requests */
  function run(requests) {
    for (const [task, job] of jobs) if (!requests.some((request) => request.task === task)) job.abort();
    for (const request of requests.filter(({ task }) => !jobs.has(task))) {
      const job = new AbortController();
      const { signal } = job;
      jobs.set(request.task, job);
      signal.onabort = () => jobs.delete(request.task);
      /** @param {unknown} answer */
      const hear = (answer) => {
        if (signal.aborted) return;
        if (typeof answer !== 'number') jobs.delete(request.task);
        notify((live) => live.answer(request.task, answer));
      };
      engine.jobs.run(game, request, hear, signal).then(hear, (error) => signal.aborted || onFailure(error));
    }
  }

  const catchUp = () => notify((live) => live.call('refresh', ''));

  /**
   * @param {HTMLElement} root
   * @returns {Host}
   */
  const createHost = (root) => ({
    listen(events) {
      const { signal } = life;
      for (const type of events.split(' ')) {
        // These two do not bubble.
        const capture = type === 'scroll' || type === 'toggle';
        root.addEventListener(type, (event) => notify((live) => live.event(event)), { signal, capture });
      }
      addEventListener('storage', ({ key }) => key?.startsWith('masume:') && key.includes(game) && catchUp(), {
        signal,
      });
      if (sharesSave) saves.addEventListener(game, catchUp, { signal });
    },
    wake(delayMs) {
      clearTimeout(timer);
      if (delayMs < Infinity) timer = setTimeout(() => notify((live) => live.tick()), delayMs);
    },
    emit: (name, state) => afterwards.push(() => onEvent(name, state)),
    fail: (error) => afterwards.push(() => onFailure(error)),
    checkpoint(save) {
      onCheckpoint(save);
      if (sharesSave) saves.dispatchEvent(new Event(game));
    },
    run,
    reveal,
    pan,
    share: (text, record, isResult) =>
      afterwards.push(() =>
        share(text, record && linkTo(record, isResult), (uncopied) => notify((live) => live.copied(uncopied))),
      ),
  });

  return {
    call,
    notify,
    live: () => live,
    hasEnded: () => life.signal.aborted,
    /**
     * @param {HTMLElement} root
     * @param {(host: Host) => Live} create
     */
    open(root, create) {
      live = create(createHost(root));
    },
    end() {
      const ended = live;
      const release = () => {
        run([]);
        clearTimeout(timer);
        ended?.free();
      };
      live = undefined;
      life.abort();
      afterwards.length = 0;
      if (isInside) afterwards.push(release);
      else release();
    },
  };
}

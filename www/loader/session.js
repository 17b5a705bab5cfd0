// Connects one widget's Rust side to the browser: its listeners, its timer, its jobs and its events.
/** @import { Engine } from './engine.js' */
/** @import { Host, MountedWidget, Texts } from './types.js' */
import { followDrags } from './dragging.js';
import { fillWindow } from './fullscreen.js';
import { codedError } from './notice.js';
import { pan, reveal, scrollPageTo } from './scrolling.js';
import { share } from './share.js';
import { playSound } from './sound.js';

/** Tells the page's other widgets of a save, as the browser tells other tabs. */
const savesOnPage = new EventTarget();

/**
 * A session lasts from a widget's opening until it is removed or crashes. Every call into wasm goes through it.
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
  const lifetime = new AbortController();
  /**
   * What must wait until wasm has returned, because the page's handlers may call straight back in.
   * @type {(() => void)[]}
   */
  const deferred = [];
  /** @type {MountedWidget | undefined} */
  let live;
  /** @type {Map<string, AbortController>} */
  const jobs = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let isInWasm = false;
  /** @type {(() => void) | undefined} */
  let leaveFullscreen;

  /** @type {<T>(use: (live: MountedWidget) => T) => T} */
  const call = (use) => {
    const called = live;
    if (isInWasm || !called) throw codedError('busy', 'The widget is in the middle of an update.');
    isInWasm = true;
    try {
      return use(called);
    } catch (error) {
      if (typeof (/** @type {{ code?: unknown }} */ (error).code) !== 'string') {
        // An error without a code is a panic. Rust still counts the widget as borrowed, so it cannot even be freed.
        live = undefined;
        deferred.splice(0, Infinity, () => onFailure(/** @type {Error} */ (error)));
      }
      throw error;
    } finally {
      isInWasm = false;
      while (deferred.length) deferred.shift()?.();
    }
  };

  /**
   * Like `call`, for a browser event, which has nobody to throw to. An event that the widget's own drawing caused is
   * dropped.
   * @param {(live: MountedWidget) => void} use
   */
  function notify(use) {
    try {
      if (live && !isInWasm) call(use);
    } catch {
      // `call` has already reported the crash.
    }
  }

  /**
   * Makes these the widget's only jobs.
   * @param {Texts[]} requests
   */
  function run(requests) {
    for (const [task, job] of jobs) if (!requests.some((request) => request.task === task)) job.abort();
    for (const request of requests.filter(({ task }) => !jobs.has(task))) {
      const job = new AbortController();
      const { signal } = job;
      jobs.set(request.task, job);
      signal.onabort = () => jobs.delete(request.task);
      /** @param {unknown} answer */
      const deliver = (answer) => {
        if (signal.aborted) return;
        if (typeof answer !== 'number') jobs.delete(request.task);
        notify((live) => live.answer(request.task, answer));
      };
      engine.jobs.run(game, request, deliver, signal).then(deliver, (error) => signal.aborted || onFailure(error));
    }
  }

  /** Draws the widget, after it has caught up with storage and the clock. */
  const refresh = () => notify((live) => live.call('refresh', ''));

  /**
   * @param {HTMLElement} root
   * @returns {Host}
   */
  const createHost = (root) => ({
    listen(events) {
      const { signal } = lifetime;
      for (const type of events.split(' ')) {
        // These two do not bubble.
        const capture = type === 'scroll' || type === 'toggle';
        root.addEventListener(type, (event) => notify((live) => live.event(event)), { signal, capture });
      }
      addEventListener('storage', ({ key }) => key?.startsWith('masume:') && key.includes(game) && refresh(), {
        signal,
      });
      if (sharesSave) savesOnPage.addEventListener(game, refresh, { signal });
    },
    wake(delayMs) {
      clearTimeout(timer);
      if (delayMs < Infinity) timer = setTimeout(() => notify((live) => live.tick()), delayMs);
    },
    emit: (name, state) => deferred.push(() => onEvent(name, state)),
    fail: (error) => deferred.push(() => onFailure(error)),
    checkpoint(save) {
      onCheckpoint(save);
      if (sharesSave) savesOnPage.dispatchEvent(new Event(game));
    },
    run,
    reveal,
    pan,
    drag: followDrags(root, lifetime.signal),
    scrollPageTo,
    playSound,
    setFullscreen(isOn) {
      leaveFullscreen?.();
      leaveFullscreen = isOn ? fillWindow(root, () => notify((live) => live.call('fullscreen', ''))) : undefined;
    },
    share: (text, record, isResult) =>
      deferred.push(() =>
        share(text, record && linkTo(record, isResult), (uncopied) => notify((live) => live.copied(uncopied))),
      ),
  });

  return {
    call,
    notify,
    refresh,
    live: () => live,
    hasEnded: () => lifetime.signal.aborted,
    /**
     * @param {HTMLElement} root
     * @param {(host: Host) => MountedWidget} create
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
      lifetime.abort();
      leaveFullscreen?.();
      deferred.length = 0;
      if (isInWasm) deferred.push(release);
      else release();
    },
  };
}

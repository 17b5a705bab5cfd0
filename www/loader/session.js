/** @import { Engine } from './engine.js' */
/** @import { Host, Live } from './types.js' */
import { failure } from './notice.js';
import { linkTo } from './page.js';
import { share } from './share.js';

/**
 * One run of a widget's Rust side. It owns the listeners, the timer and the job, and guards every call into wasm.
 * @param {Engine} engine
 * @param {string} game
 * @param {number} place
 * @param {object} owner
 * @param {(name: string, state: object) => void} owner.onEvent
 * @param {(save: string) => void} owner.onCheckpoint
 * @param {(error: Error) => void} owner.onFailure
 */
export function createSession(engine, game, place, { onEvent, onCheckpoint, onFailure }) {
  const life = new AbortController();
  /**
   * What must wait until wasm has returned, because the page's handlers may call straight back in.
   * @type {(() => void)[]}
   */
  const afterwards = [];
  /** @type {Live | undefined} */
  let live;
  /** @type {AbortController | undefined} */
  let job;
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

  /**
   * @param {HTMLElement} root
   * @returns {Host}
   */
  const createHost = (root) => ({
    listen: (type) =>
      root.addEventListener(type, (event) => notify((live) => live.event(event)), { signal: life.signal }),
    wake(delayMs) {
      clearTimeout(timer);
      if (delayMs < Infinity) timer = setTimeout(() => notify((live) => live.tick()), delayMs);
    },
    emit: (name, state) => afterwards.push(() => onEvent(name, state)),
    fail: (error) => afterwards.push(() => onFailure(error)),
    checkpoint: onCheckpoint,
    run(request) {
      job?.abort();
      if (!request) return;
      const { signal } = (job = new AbortController());
      /** @param {object | number} answer */
      const hear = (answer) => signal.aborted || notify((live) => live.answer(answer));
      engine.jobs.run(game, request, hear, signal).then(hear, (error) => signal.aborted || onFailure(error));
    },
    share: (text, record) =>
      afterwards.push(() =>
        share(text, record && linkTo(record, place), (uncopied) => notify((live) => live.copied(uncopied))),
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
        job?.abort();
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

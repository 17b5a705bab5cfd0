/** @import { Engine } from './engine.js' */
/** @import { Live, Mount, Texts, Widget } from './types.js' */
import { dispatch, failure, languageFor, say, showNotice, unsupported } from './notice.js';
import { isDarkAround, languageAround, linkedRecord, pageAddress, storage } from './page.js';
import { createSession } from './session.js';

/**
 * For each game, the places that its widgets on this page hold. A place tells identical widgets apart in saves and links.
 * @type {Record<string, Set<number>>}
 */
const takenPlaces = {};

/**
 * Ties a game to an element, through removals from the page and crashes.
 * @param {Engine} engine
 * @param {HTMLElement} element
 * @param {Texts} options
 * @param {() => void} onDestroy
 * @returns {Mount}
 */
export function attach(engine, element, options, onDestroy) {
  const { game } = options;
  const places = (takenPlaces[game] ??= new Set());
  /** @type {ReturnType<typeof createSession> | undefined} */
  let session;
  /** @type {number | undefined} */
  let place;
  /** @type {IntersectionObserver | undefined} */
  let lookout;
  let checkpoint = '';
  let link = '';
  let appearance = '';
  /** @type {(widget: Widget) => void} */
  let resolve;
  /** @type {(error: Error) => void} */
  let reject;
  const ready = new Promise((...settle) => ([resolve, reject] = settle));
  // A div that mounted by itself has nobody waiting for it.
  ready.catch(() => {});

  /** @type {<T>(call: (live: Live) => T) => T} */
  const call = (use) => {
    if (!session?.live()) throw failure('destroyed', 'The widget is not running.');
    return session.call(use);
  };
  /** @type {Widget} */
  const widget = {
    state: () => call((live) => live.state()),
    record: () => call((live) => live.record()),
    play: (move) => call((live) => live.call('play', String(move))),
    load: (record) => call((live) => live.call('load', String(record))),
    undo: () => call((live) => live.call('undo', '')),
    destroy,
  };

  /** @param {Error & { code?: unknown }} error */
  function stopFor(error) {
    session?.end();
    const isCrash = error.code === 'crashed' || typeof error.code !== 'string';
    const shown = isCrash ? failure('crashed', say('crashed', languageFor(element, options))) : error;
    if (isCrash) {
      console.error(error);
      engine.retire();
    }
    reject(shown);
    showNotice(element, engine.dress(element, game).root, options, shown.message, isCrash ? () => wake() : undefined);
  }

  function stop() {
    session?.end();
    lookout?.disconnect();
    lookout = undefined;
  }

  /** @param {boolean} [isLazy] */
  async function wake(isLazy) {
    stop();
    if (place === undefined) {
      for (place = 0; places.has(place);) place++;
      places.add(place);
    }
    if (isLazy) {
      lookout = new IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && wake(), { rootMargin: '100%' });
      lookout.observe(element);
      return pageChanged();
    }
    const at = place;
    const mine = (session = createSession(engine, game, at, {
      onCheckpoint: (save) => (checkpoint = save),
      onFailure: stopFor,
      onEvent(name, state) {
        if (name === 'ready') resolve(widget);
        dispatch(element, name, state);
      },
    }));
    const bindings = await engine.bindings().catch(console.error);
    await takeTurn();
    if (mine.hasEnded()) return;
    if (!bindings) return stopFor(unsupported(languageFor(element, options)));

    const newLink = linkedRecord(game, at, places.size);
    if (newLink && newLink !== link) [link, checkpoint] = [newLink, ''];
    const page = { lang: languageAround(element), place: `${pageAddress()}#${at}`, link, checkpoint };
    try {
      const { shadow, root } = engine.dress(element, game);
      mine.open(root, (host) => new bindings.Live(options, page, storage(), shadow, root, host));
    } catch (error) {
      return stopFor(/** @type {Error} */ (error));
    }
    appearance = '';
    pageChanged();
    if (newLink && element.isConnected) element.scrollIntoView({ block: 'nearest' });
  }

  function pageChanged() {
    if (!session?.live() && !lookout) return;
    const newLink = linkedRecord(game, place ?? 0, places.size);
    if (newLink && newLink !== link) return void wake();
    const isDark = isDarkAround(element);
    const before = appearance;
    appearance = `${isDark} ${document.hidden}`;
    if (appearance !== before) session?.notify((live) => live.pageChanged(isDark, document.hidden));
  }

  function sleep() {
    stop();
    element.shadowRoot?.replaceChildren();
    if (place !== undefined) places.delete(place);
    place = undefined;
    if (Object.values(takenPlaces).every((taken) => !taken.size)) engine.jobs.stopIdleWorker();
  }

  let isDestroyed = false;
  function destroy() {
    if (isDestroyed) return;
    isDestroyed = true;
    sleep();
    reject(failure('destroyed', 'The widget was destroyed before it was ready.'));
    onDestroy();
  }

  return { ready, widget: () => (session?.live() ? widget : undefined), wake, sleep, destroy, pageChanged };
}

const LONGEST_TURN_MS = 20;
let turns = Promise.resolve();
let turnBegan = 0;

/** Lets the page breathe between widgets when many open at once. */
function takeTurn() {
  return (turns = turns.then(async () => {
    if (turnBegan && performance.now() - turnBegan > LONGEST_TURN_MS) await new Promise((resume) => setTimeout(resume));
    if (turnBegan) return;
    turnBegan = performance.now();
    setTimeout(() => (turnBegan = 0));
  }));
}

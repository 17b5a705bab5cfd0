/** @import { Engine } from './engine.js' */
/** @import { Bindings, Live, Mount, Texts, Widget } from './types.js' */
import { dispatch, failure, languageFor, say, showNotice, unsupported } from './notice.js';
import { isDarkAround, languageAround, storage } from './page.js';
import { linkTo, recordInAddress } from './address.js';
import { isAnySeated, takeSeat } from './seats.js';
import { createSession } from './session.js';
import { takeTurn, whenNear } from './turns.js';

/** A diagram that is off the screen is drawn this long after the others, in time to be scrolled to or printed. */
const DIAGRAM_DELAY_MS = 700;

/** @param {string | undefined} typed */
const keyword = (typed = '') =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

/**
 * The options under the names that the documentation gives. A replay's moves may be the text of its div.
 * @param {HTMLElement} element
 * @param {Texts} given
 */
function optionsOf(element, given) {
  /** @type {Texts} */
  const options = {};
  for (const name in given) options[name.replace(/\B[A-Z]/g, '-$&').toLowerCase()] = given[name];
  if (keyword(options.mode) === 'replay' && !options.record) options.moves ||= element.textContent ?? '';
  return options;
}

/**
 * Ties a game to an element, through removals from the page and crashes.
 * @param {Engine} engine
 * @param {HTMLElement} element
 * @param {Texts} given
 * @param {() => void} onDestroy
 * @returns {Mount}
 */
export function attach(engine, element, given, onDestroy) {
  const options = optionsOf(element, given);
  const { game } = options;
  const mode = keyword(options.mode);
  element.toggleAttribute('data-masume-inline', mode === 'diagram' && !!options.cell);
  /** @type {ReturnType<typeof createSession> | undefined} */
  let session;
  /** @type {ReturnType<typeof takeSeat> | undefined} */
  let seat;
  /** @type {Bindings | void} */
  let bindings;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let delay;
  /** @type {(() => void) | undefined} */
  let stopWaiting;
  let isDark = false;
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
    seek: (moves) => call((live) => live.call('seek', String(moves))),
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
    showNotice(element, engine.dress(element, game).root, options, shown, isCrash ? () => wake() : undefined);
  }

  function stop() {
    session?.end();
    stopWaiting?.();
    stopWaiting = undefined;
    clearTimeout(delay);
  }

  /** @param {boolean} [isLazy] */
  async function wake(isLazy) {
    stop();
    const mySeat = (seat ??= takeSeat(options, mode));
    if (isLazy) {
      stopWaiting = whenNear(element, mode === 'diagram' ? '0%' : '100%', wake);
      if (mode === 'diagram') delay = setTimeout(wake, DIAGRAM_DELAY_MS);
      return pageChanged();
    }
    const mine = (session = createSession(engine, game, {
      onCheckpoint: (save) => (checkpoint = save),
      onFailure: stopFor,
      onEvent(name, state) {
        if (name === 'ready') resolve(widget);
        dispatch(element, name, state);
      },
      linkTo: (record, isResult) => linkTo(record, isResult, options['share-url'], mySeat.address()),
      sharesSave: !!options['save-id'] || keyword(options.seed) === 'daily',
    }));
    const loaded = (bindings = await engine.bindings().catch(console.error));
    // Read before any neighbour draws, as each read after a drawing would lay the page out again.
    isDark = isDarkAround(element);
    await takeTurn(mode === 'diagram');
    if (mine.hasEnded()) return;
    if (!loaded) return stopFor(unsupported(languageFor(element, options)));

    let newLink;
    try {
      newLink = linkedRecord();
      if (newLink && newLink !== link) [link, checkpoint] = [newLink, ''];
      const page = { lang: languageAround(element), link, checkpoint, ...mySeat.places(loaded) };
      const { shadow, root } = engine.dress(element, game);
      mine.open(
        root,
        (host) => new loaded.Live(options, page, mode === 'diagram' ? undefined : storage(), shadow, root, host),
      );
      appearance = '';
      show();
    } catch (error) {
      return stopFor(/** @type {Error} */ (error));
    }
    if (newLink && element.isConnected) element.scrollIntoView({ block: 'nearest' });
  }

  /** The record in the address, if it is meant for this widget. */
  const linkedRecord = () =>
    recordInAddress(game) && bindings && seat?.isLinked(bindings) ? recordInAddress(game) : '';

  function show() {
    const before = appearance;
    appearance = `${isDark} ${document.hidden}`;
    if (appearance !== before)
      session?.notify((live) => live.pageChanged(isDark, document.hidden, matchMedia('(pointer:coarse)').matches));
  }

  async function pageChanged() {
    // Which widget a link is for takes the game's own reading of the options.
    if (stopWaiting && recordInAddress(game)) bindings ??= await engine.bindings().catch(() => {});
    if (session && !session.hasEnded()) isDark = isDarkAround(element);
    if (!session?.live() && !stopWaiting) return;
    if (linkedRecord() && linkedRecord() !== link) wake();
    else if (!stopWaiting) show();
  }

  function sleep() {
    stop();
    element.shadowRoot?.replaceChildren();
    seat?.leave();
    seat = undefined;
    if (!isAnySeated()) engine.jobs.stopIdleWorker();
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

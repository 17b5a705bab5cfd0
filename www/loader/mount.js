// One element's widget: opens it, and reopens it after a removal from the page, a crash or a new link.
/** @import { Engine } from './engine.js' */
/** @import { Bindings, MountedWidget, Mount, Texts, Widget } from './types.js' */
import { listedPostAround, routeIn } from './address.js';
import { afterFirstFrame, wantsBoardFirst } from './first-frame.js';
import { hasWidgets, registerWidget } from './identity.js';
import { isLinkReloaded, linkedGame, linkTo } from './links.js';
import { bringBoardIntoView } from './move-links.js';
import { codedError, dispatch, languageFor, message, showNotice, unsupportedError } from './notice.js';
import { documentedOptions, keyword } from './options.js';
import { isDarkAround, isPrinting, languageAround, storage } from './page.js';
import { waitForTurn, whenNear } from './scheduling.js';
import { createSession } from './session.js';

/** A diagram that is off the screen is drawn this long after the others, in time to be scrolled to or printed. */
const DIAGRAM_DELAY_MS = 700;

/**
 * @param {Engine} engine
 * @param {HTMLElement} element
 * @param {Texts} given
 * @param {() => void} onDestroy
 * @returns {Mount}
 */
export function attach(engine, element, given, onDestroy) {
  const options = documentedOptions(element, given);
  const { game } = options;
  const mode = keyword(options.mode);
  const isDaily = keyword(options.seed) === 'daily';
  const isSavedByPost =
    !['diagram', 'replay'].includes(mode) &&
    !['off', 'false'].includes(keyword(options.save)) &&
    !options['save-id'] &&
    !isDaily;
  element.toggleAttribute('data-masume-inline', mode === 'diagram' && !!options.cell);
  /** @type {ReturnType<typeof createSession> | undefined} */
  let session;
  /** @type {ReturnType<typeof registerWidget> | undefined} */
  let identity;
  /** @type {Bindings | void} */
  let bindings;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let diagramTimer;
  /**
   * Set while the widget waits for the reader to come near.
   * @type {(() => void) | undefined}
   */
  let stopWaiting;
  let isDark = false;
  let checkpoint = '';
  /** The game in the link that the widget was opened by, if any. */
  let openedLink = '';
  let openedRoute = '';
  /**
   * The move that a link asked for before the widget was ready.
   * @type {number | undefined}
   */
  let wantedMove;
  /** What the Rust side was last told about the page. */
  let appearance = '';
  /** @type {(widget: Widget) => void} */
  let resolve;
  /** @type {(error: Error) => void} */
  let reject;
  const ready = new Promise((...settle) => ([resolve, reject] = settle));
  // A div that mounted by itself has nobody waiting for it.
  ready.catch(() => {});

  /** @type {<T>(call: (live: MountedWidget) => T) => T} */
  const call = (use) => {
    if (!session?.live()) throw codedError('destroyed', 'The widget is not running.');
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
  function stopWithError(error) {
    session?.end();
    const isCrash = error.code === 'crashed' || typeof error.code !== 'string';
    const shown = isCrash ? codedError('crashed', message('crashed', languageFor(element, options))) : error;
    if (isCrash) {
      console.error(error);
      engine.discardInstance();
    }
    reject(shown);
    showNotice(element, engine.resetShadow(element, game).root, options, shown, isCrash ? () => wake() : undefined);
  }

  function stop() {
    session?.end();
    stopWaiting?.();
    stopWaiting = undefined;
    clearTimeout(diagramTimer);
  }

  /** @type {Mount['wake']} */
  async function wake(isLazy, isAwaited) {
    stop();
    const listedPost = listedPostAround(element);
    const { linkSuffix, places } = (identity ??= registerWidget(options, mode, listedPost));
    if (isLazy) {
      stopWaiting = whenNear(element, mode === 'diagram' ? '0%' : '100%', wake);
      if (mode === 'diagram') diagramTimer = setTimeout(wake, DIAGRAM_DELAY_MS);
      return pageChanged();
    }
    const ownSession = (session = createSession(engine, game, {
      onCheckpoint: (save) => (checkpoint = save),
      onFailure: stopWithError,
      onEvent(name, state) {
        if (name === 'ready') resolve(widget);
        dispatch(element, name, state);
        if (name === 'ready' && wantedMove !== undefined) showMove(wantedMove);
      },
      linkTo: (sharedGame, isResult) =>
        linkTo(`masume=${sharedGame}${linkSuffix()}`, { isResult, listedPost, shareUrl: options['share-url'] }),
      sharesSave: !!options['save-id'] || isDaily,
    }));
    const loaded = (bindings = await engine.bindings().catch(console.error));
    // Widgets that open together all read the page's colours before any draws, or each read would cause a new layout.
    isDark = isDarkAround(element);
    await waitForTurn(mode === 'diagram');
    if (ownSession.hasEnded()) return;
    if (!loaded) return stopWithError(unsupportedError(languageFor(element, options)));

    let newLink;
    try {
      if (hasChangedPost()) [openedLink, checkpoint] = ['', ''];
      openedRoute = routeIn(location.hash);
      newLink = ownLinkedGame();
      if (newLink && newLink !== openedLink) [openedLink, checkpoint] = [newLink, ''];
      const isReload = !!checkpoint || isLinkReloaded();
      const page = { lang: languageAround(element), link: openedLink, isReload, checkpoint, ...places(loaded) };
      const { shadow, root } = engine.resetShadow(element, game);
      ownSession.open(
        root,
        (host) =>
          new loaded.MountedWidget(options, page, mode === 'diagram' ? undefined : storage(), shadow, root, host),
      );
      sendAppearance();
      if (mode === 'diagram' || isAwaited || !wantsBoardFirst()) ownSession.refresh();
      else {
        ownSession.notify((live) => live.drawFirstFrame());
        afterFirstFrame(root, ownSession.refresh);
      }
    } catch (error) {
      return stopWithError(/** @type {Error} */ (error));
    }
    if (newLink && element.isConnected) element.scrollIntoView({ block: 'nearest' });
  }

  /** The record in the address, if it is meant for this widget. */
  const ownLinkedGame = () => (linkedGame(game) && bindings && identity?.isLinked(bindings) ? linkedGame(game) : '');

  /** A router may keep the same div for the next post, whose save is another. */
  const hasChangedPost = () => isSavedByPost && routeIn(location.hash) !== openedRoute;

  /** Tells the Rust side how the page looks, and says whether that has changed. */
  function sendAppearance() {
    const before = appearance;
    appearance = `${isDark} ${document.hidden} ${isPrinting()}`;
    const isTouchScreen = matchMedia('(pointer:coarse)').matches;
    session?.notify((live) => live.setAppearance(isDark, document.hidden, isTouchScreen, isPrinting()));
    return appearance !== before;
  }

  async function pageChanged() {
    // Only the wasm can tell which widget a link is for, so a link loads it early.
    if (stopWaiting && linkedGame(game)) bindings ??= await engine.bindings().catch(() => {});
    if (session && !session.hasEnded()) isDark = isDarkAround(element);
    if (!session?.live() && !stopWaiting) return;
    const hasNewLink = ![openedLink, ''].includes(ownLinkedGame());
    if (hasNewLink || (!stopWaiting && hasChangedPost())) wake();
    else if (!stopWaiting && sendAppearance()) session?.refresh();
  }

  /** @param {number} move */
  function showMove(move) {
    wantedMove = session?.live() ? undefined : move;
    if (stopWaiting) wake();
    if (wantedMove !== undefined) return;
    bringBoardIntoView(element);
    try {
      widget.seek(move);
    } catch (error) {
      console.warn(`Masume: the link to move ${move} leads nowhere.`, error);
    }
  }

  function sleep() {
    stop();
    element.shadowRoot?.replaceChildren();
    identity?.unregister();
    identity = undefined;
    if (!hasWidgets()) engine.jobs.stopIdleWorkers();
  }

  let isDestroyed = false;
  function destroy() {
    if (isDestroyed) return;
    isDestroyed = true;
    sleep();
    reject(codedError('destroyed', 'The widget was destroyed before it was ready.'));
    onDestroy();
  }

  return {
    ready,
    widget: () => (session?.live() ? widget : undefined),
    wake,
    sleep,
    destroy,
    pageChanged,
    mode,
    showMove,
  };
}

// Keeps a widget on each of the page's game divs, as the page adds, changes, moves and removes them.
/** @import { Engine } from './engine.js' */
/** @import { Mount, Provider, Texts } from './types.js' */
import { watchMoveLinks } from './move-links.js';
import { codedError, languageFor, message, showNotice } from './notice.js';
import { markupOptions, takesMovesFromText } from './options.js';
import { watchPage } from './page.js';

const SELECTOR = '[data-masume]';
/** A div says that its game's script is missing this long after the page has loaded. */
const SCRIPT_WAIT_MS = 3000;
/** A request that hangs keeps the page from ever loading, so a div waits no longer than this in all. */
const LONGEST_SCRIPT_WAIT_MS = 10_000;
/** Past this many widgets, a div whose height is reserved starts only when the reader gets near it. */
const MOST_EAGER = 5;

/**
 * @param {Map<string, Provider>} providers the script of each game, as far as they have loaded
 * @param {string[]} knownGames
 * @param {Engine['resetShadow']} resetShadow
 */
export function watchDivs(providers, knownGames, resetShadow) {
  /** @type {WeakMap<Element, Mount>} */
  const mounts = new WeakMap();
  /**
   * The elements whose widgets are running, and whether each has been in the document yet. `Masume.mount` may be given
   * one that has not, which must not be taken for removed.
   * @type {Map<Element, boolean>}
   */
  const running = new Map();
  /**
   * What each div's markup said when it was last read. A div that `Masume.mount` has taken over is not here.
   * @type {WeakMap<Element, string>}
   */
  const lastMarkup = new WeakMap();
  /** Divs that a call has mounted or destroyed. Their markup no longer counts. */
  const ledByCalls = new WeakSet();
  /**
   * Divs that the browser may still be reading the text of.
   * @type {Set<HTMLElement>}
   */
  const unfinished = new Set();

  /**
   * @param {string} game
   * @param {string} lang
   */
  function missingGameError(game, lang) {
    const name = knownGames.includes(game) ? 'missingScript' : 'unknownGame';
    return codedError('bad-input', message(name, lang, game.slice(0, 40), knownGames.join(', ')));
  }

  /**
   * @param {HTMLElement} element
   * @param {Texts} options
   */
  function showMissingGame(element, options) {
    const error = missingGameError(options.game, languageFor(element, options));
    showNotice(element, resetShadow(element, '').root, options, error);
    return error;
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} [isAwaited] whether a caller is waiting for it
   */
  function wake(element, isAwaited) {
    running.set(element, document.contains(element));
    mounts.get(element)?.wake(!isAwaited && running.size > MOST_EAGER && !!element.style.minHeight, isAwaited);
  }

  /**
   * @param {HTMLElement} element
   * @param {Texts} options
   * @param {Provider} provider
   * @param {boolean} [isAwaited]
   */
  function attach(element, options, provider, isAwaited) {
    const mount = provider.attach(element, options, () => {
      mounts.delete(element);
      running.delete(element);
      ledByCalls.add(element);
    });
    mounts.set(element, mount);
    wake(element, isAwaited);
    showLinkedMove?.();
    return mount.ready;
  }

  /**
   * What a div's markup says, as one text. It leaves out the `data-*` names that pages put on divs for themselves.
   * @param {Texts} options
   */
  function markupOf(options) {
    const provider = providers.get(options.game);
    const values = provider?.optionNames?.[options.game].map((name) => options[name]);
    return JSON.stringify([options.game, provider ? 'loaded' : 'missing', values]);
  }

  /**
   * Ends the widget that a div's earlier markup opened.
   * @param {HTMLElement} element
   */
  function close(element) {
    mounts.get(element)?.destroy();
    ledByCalls.delete(element);
    lastMarkup.delete(element);
    // The slot lets the div's own content show through the shadow root, which cannot be removed.
    element.shadowRoot?.replaceChildren(document.createElement('slot'));
  }

  /**
   * Says that a div's game is missing, once its script has had time to arrive.
   * @param {HTMLElement} element
   * @param {Texts} options
   */
  function awaitScript(element, options) {
    const markup = lastMarkup.get(element);
    let hasSaid = false;
    function say() {
      if (hasSaid || mounts.has(element) || lastMarkup.get(element) !== markup) return;
      hasSaid = true;
      showMissingGame(element, options);
    }
    if (!knownGames.includes(options.game)) return say();
    if (document.readyState === 'complete') return void setTimeout(say, SCRIPT_WAIT_MS);
    addEventListener('load', () => setTimeout(say, SCRIPT_WAIT_MS), { once: true });
    setTimeout(say, LONGEST_SCRIPT_WAIT_MS);
  }

  /**
   * Brings a div's widget into line with its markup.
   * @param {HTMLElement} element
   */
  function update(element) {
    if (!element.isConnected) return;
    if (!ledByCalls.has(element)) {
      if (!element.matches(SELECTOR)) return void (lastMarkup.has(element) && close(element));
      if (takesMovesFromText(element.dataset) && mayStillGrow(element)) return void unfinished.add(element);
      const options = markupOptions(element);
      if (markupOf(options) !== lastMarkup.get(element)) return open(element, options);
    }
    if (mounts.has(element) && !running.has(element)) wake(element);
  }

  /**
   * @param {HTMLElement} element
   * @param {Texts} options
   */
  function open(element, options) {
    if (lastMarkup.has(element)) close(element);
    lastMarkup.set(element, markupOf(options));
    watchMarkup(element);
    const provider = providers.get(options.game);
    if (provider) attach(element, options, provider);
    else awaitScript(element, options);
  }

  /** @type {WeakSet<Element>} */
  const watched = new WeakSet();
  /** @param {HTMLElement} element */
  function watchMarkup(element) {
    if (watched.has(element)) return;
    watched.add(element);
    const changes = { attributes: true, childList: true, characterData: true, subtree: true };
    new MutationObserver(() => update(element)).observe(element, changes);
  }

  function updateUnfinished() {
    const elements = [...unfinished];
    unfinished.clear();
    elements.forEach(update);
  }

  /** @param {HTMLElement} top */
  function scan(top) {
    if (top.matches(SELECTOR)) update(top);
    for (const element of top.querySelectorAll(SELECTOR)) update(/** @type {HTMLElement} */ (element));
  }

  let lastHash = '';
  function announcePageChange() {
    lastHash = location.hash;
    for (const element of running.keys()) mounts.get(element)?.pageChanged();
  }

  /** @param {MutationRecord[]} changes */
  function followDocument(changes) {
    for (const [element, wasInDocument] of running) {
      if (document.contains(element)) running.set(element, true);
      else if (wasInDocument && !element.isConnected) {
        running.delete(element);
        mounts.get(element)?.sleep();
      }
    }
    updateUnfinished();
    for (const { type, target, addedNodes } of changes) {
      if (type === 'attributes' && target instanceof HTMLElement) update(target);
      for (const node of addedNodes) if (node instanceof HTMLElement && node.isConnected) scan(node);
    }
    // A router that uses `pushState` changes the fragment without an event, and then redraws the page.
    if (location.hash !== lastHash) announcePageChange();
  }

  // On a server there is no document, and only the solvers work.
  const hasDocument = typeof document !== 'undefined';
  const showLinkedMove = hasDocument ? watchMoveLinks((element) => mounts.get(element)) : undefined;
  if (hasDocument) {
    const changes = { childList: true, subtree: true, attributeFilter: ['data-masume'] };
    new MutationObserver(followDocument).observe(document, changes);
    document.addEventListener('readystatechange', updateUnfinished);
    watchPage(announcePageChange);
  }

  return {
    missingGameError,
    /** Looks at every div again, as when a script has brought more games. */
    scanDocument: () => hasDocument && document.documentElement && scan(document.documentElement),
    /** @param {Element} element */
    widgetOn: (element) => mounts.get(element)?.widget(),
    /**
     * Opens a widget with a caller's options, in place of any that the element has.
     * @param {HTMLElement} element
     * @param {Texts} options
     */
    mount(element, options) {
      mounts.get(element)?.destroy();
      const provider = providers.get(options.game);
      if (!provider) throw showMissingGame(element, options);
      ledByCalls.add(element);
      lastMarkup.delete(element);
      // By this attribute the element is found again, if it leaves the page and comes back.
      element.dataset.masume = options.game;
      return attach(element, options, provider, true);
    },
  };
}

/**
 * Whether the browser is still reading the page's HTML, and has come to nothing after this element.
 * @param {Element} element
 */
function mayStillGrow(element) {
  if (document.readyState !== 'loading') return false;
  for (let node = /** @type {Node | null} */ (element); node; node = node.parentNode)
    if (node.nextSibling) return false;
  return true;
}

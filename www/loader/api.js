/** @import { Engine } from './engine.js' */
/** @import { Mount, Provider, Texts } from './types.js' */
import { failure, languageFor, say, showNotice } from './notice.js';
import { watchPage } from './page.js';

/** How a later script adds its games to the first one's `Masume`. */
export const REGISTER = Symbol.for('masume.register');

const SELECTOR = '[data-masume]';
/** How long after the page has loaded a game's script may still turn up before its div complains. */
const SCRIPT_WAIT_MS = 3000;
/** Past this many widgets, a div whose height is reserved starts only when the reader gets near it. */
const MOST_EAGER = 5;

/**
 * Makes the `Masume` global, and mounts the page's divs as they come and go.
 * @param {string} version
 * @param {string[]} knownGames
 * @param {Engine['dress']} dress
 */
export function createApi(version, knownGames, dress) {
  /** @type {Map<string, Provider>} */
  const providers = new Map();
  /** @type {WeakMap<Element, Mount>} */
  const mounts = new WeakMap();
  /**
   * The mounts that are awake, and whether each one's element has been in the document, so that it can leave.
   * @type {Map<Element, boolean>}
   */
  const awake = new Map();
  /** Divs that were destroyed, and stay so. */
  const released = new WeakSet();
  /** Divs that wait for their script. */
  const orphans = new WeakSet();

  /**
   * @param {string} game
   * @param {string} lang
   */
  const noProvider = (game, lang) =>
    failure(
      'bad-input',
      say(knownGames.includes(game) ? 'missingScript' : 'unknownGame', lang, game.slice(0, 40), knownGames.join(', ')),
    );

  /**
   * @param {HTMLElement} element
   * @param {Texts} options
   */
  function refuse(element, options) {
    const error = noProvider(options.game, languageFor(element, options));
    showNotice(element, dress(element, '').root, options, error);
    return error;
  }

  /**
   * @param {HTMLElement} element
   * @param {boolean} [isAwaited] a caller is waiting for it
   */
  function wake(element, isAwaited) {
    awake.set(element, document.contains(element));
    mounts.get(element)?.wake(!isAwaited && awake.size > MOST_EAGER && !!element.style.minHeight);
  }

  /**
   * @param {HTMLElement} element
   * @param {Texts} options
   * @param {Provider} provider
   * @param {boolean} [isAwaited]
   */
  function mount(element, options, provider, isAwaited) {
    const mounted = provider.attach(element, options, () => {
      mounts.delete(element);
      awake.delete(element);
      released.add(element);
    });
    mounts.set(element, mounted);
    wake(element, isAwaited);
    return mounted.ready;
  }

  /** @param {HTMLElement} element */
  function notice(element) {
    if (mounts.has(element)) return awake.has(element) || wake(element);
    if (released.has(element)) return;
    const options = { ...toTexts(element.dataset), game: gameName(element.dataset.masume) };
    const provider = providers.get(options.game);
    if (provider) return mount(element, options, provider);
    if (orphans.has(element)) return;
    orphans.add(element);
    const complain = () => mounts.has(element) || released.has(element) || refuse(element, options);
    const wait = () => setTimeout(complain, SCRIPT_WAIT_MS);
    if (!knownGames.includes(options.game)) complain();
    else if (document.readyState === 'complete') wait();
    else addEventListener('load', wait, { once: true });
  }

  /** @param {MutationRecord[]} changes */
  function followChanges(changes) {
    for (const [element, wasInDocument] of awake) {
      if (document.contains(element)) awake.set(element, true);
      else if (wasInDocument && !element.isConnected) {
        awake.delete(element);
        mounts.get(element)?.sleep();
      }
    }
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) if (node instanceof HTMLElement && node.isConnected) scan(node);
    }
  }

  /** @param {HTMLElement} top */
  function scan(top) {
    if (top.matches(SELECTOR)) notice(top);
    for (const element of top.querySelectorAll(SELECTOR)) notice(/** @type {HTMLElement} */ (element));
  }

  const hasPage = typeof document !== 'undefined';
  if (hasPage) {
    new MutationObserver(followChanges).observe(document, { childList: true, subtree: true });
    watchPage(() => awake.forEach((_, element) => mounts.get(element)?.pageChanged()));
  }

  return {
    version,
    /**
     * @param {HTMLElement} element
     * @param {Record<string, unknown>} [given]
     */
    async mount(element, given) {
      if (element?.nodeType !== 1) throw failure('bad-input', 'Masume.mount needs an element.');
      const options = { ...toTexts(given), game: gameName(given?.game ?? element.dataset.masume) };
      const provider = providers.get(options.game);
      mounts.get(element)?.destroy();
      if (!provider) throw refuse(element, options);
      // So that it is found again if it leaves the page and comes back.
      element.dataset.masume = options.game;
      return mount(element, options, provider, true);
    },
    /** @param {Element} element */
    widget: (element) => mounts.get(element)?.widget(),
    /**
     * @param {string} game
     * @param {Record<string, unknown> & { signal?: AbortSignal, onProgress?: (share: number | null) => void }} [given]
     */
    async solve(game, given) {
      const { signal, onProgress, ...request } = given ?? {};
      const name = gameName(game);
      const provider = providers.get(name);
      if (!provider) throw noProvider(name, String(request.lang));
      return provider.solve(
        name,
        { ...toTexts(request), task: 'solve' },
        (share) => onProgress?.(share < 0 ? null : share),
        signal,
      );
    },
    /**
     * @param {string} game
     * @param {Record<string, unknown>} [given] its `game` picks one of several in a file
     */
    async read(game, given) {
      const name = gameName(game);
      const read = providers.get(name)?.read;
      if (!read) throw noProvider(name, String(given?.lang));
      return read(toTexts({ ...given, nth: given?.game, game: name }));
    },
    /** @param {Provider} provider */
    [REGISTER](provider) {
      for (const game of provider.games) if (!providers.has(game)) providers.set(game, provider);
      if (hasPage && document.documentElement) scan(document.documentElement);
    },
  };
}

/** @param {unknown} typed */
const gameName = (typed) =>
  String(typed ?? '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s"'\u2018-\u201d]/g, '');

/**
 * @param {Record<string, unknown> | undefined} values
 * @returns {Texts}
 */
const toTexts = (values) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, String(value ?? '')]));

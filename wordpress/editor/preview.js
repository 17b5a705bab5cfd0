/** @import { GameEntry, Options } from '../../www/catalog/types.js' */
import { reservedHeight } from '../../www/catalog/heights.js';

const { createElement: h, useEffect, useRef, useState } = wp.element;
const { __ } = wp.i18n;

/** @type {WeakMap<Document, Record<string, Promise<unknown>>>} */
const loading = new WeakMap();

/**
 * Loads a game's script once into the canvas, which may be a frame of its own.
 * @param {Document} canvas
 * @param {string} game
 */
function loadScript(canvas, game) {
  const scripts = loading.get(canvas) ?? {};
  loading.set(canvas, scripts);
  return (scripts[game] ??= new Promise((onload, onerror) => {
    canvas.head.append(
      Object.assign(canvas.createElement('script'), { src: masumeEditor.scripts[game], onload, onerror }),
    );
  }).catch((error) => {
    delete scripts[game];
    throw error;
  }));
}

/**
 * The real widget. The first click selects the block, and later ones play.
 * @param {object} props
 * @param {GameEntry} props.game
 * @param {Options} props.options
 * @param {boolean} props.isPlayable
 */
export function Preview({ game, options, isPlayable }) {
  const holder = useRef();
  const [hasFailed, setHasFailed] = useState(false);

  useEffect(() => {
    const canvas = holder.current.ownerDocument;
    const host = holder.current.appendChild(canvas.createElement('div'));
    // The editor would take these keys to move between blocks, or to delete this one.
    host.addEventListener('keydown', (/** @type {KeyboardEvent} */ event) => {
      if (!['Tab', 'Escape'].includes(event.key) && !event.ctrlKey && !event.metaKey) event.stopPropagation();
    });
    setHasFailed(false);
    loadScript(canvas, game.id).then(
      // The widget shows its own errors.
      () =>
        host.isConnected &&
        canvas.defaultView.Masume.mount(host, { ...options, game: game.id, save: 'off' }).catch(() => {}),
      () => setHasFailed(true),
    );
    return () => host.remove();
  }, [game.id, JSON.stringify(options)]);

  const style = { minHeight: reservedHeight(game, options), pointerEvents: isPlayable ? undefined : 'none' };
  return h(
    'div',
    { style: { containerType: 'inline-size' } },
    hasFailed && h('p', { role: 'alert' }, __('The game’s script could not be loaded.', 'masume')),
    h('div', { ref: holder, style, lang: masumeEditor.siteLang }),
  );
}

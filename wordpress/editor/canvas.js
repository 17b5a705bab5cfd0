/** @import { Draft } from '../../www/editor/types.js' */
import { lang } from '../../www/editor/dom.js';
import { createEngine } from '../../www/editor/engine.js';
import { createPreview } from '../../www/editor/preview.js';
import { createWorkbench } from '../../www/editor/workbench.js';

const { createElement: h, useEffect, useRef } = wp.element;
const { __ } = wp.i18n;

/** @type {WeakMap<Document, Record<string, Promise<unknown>>>} */
const loading = new WeakMap();

/**
 * Loads a game's script once into the canvas, which may be a frame of its own, and gives its `Masume`.
 * @param {Document} canvas
 * @param {string} game
 */
function loadScript(canvas, game) {
  const scripts = loading.get(canvas) ?? {};
  loading.set(canvas, scripts);
  return (scripts[game] ??= new Promise((resolve, reject) => {
    const script = Object.assign(canvas.createElement('script'), { src: masumeEditor.scripts[game] });
    script.onload = () => resolve(/** @type {any} */ (canvas.defaultView).Masume);
    script.onerror = () => {
      delete scripts[game];
      reject(new Error(__('The game’s script could not be loaded.', 'masume')));
    };
    canvas.head.append(script);
  }));
}

/**
 * WordPress cannot see the fields in a shadow root, and would take their events to move, replace or delete the block.
 * @param {HTMLElement} host
 */
function keepEvents(host) {
  host.addEventListener('keydown', (event) => {
    const isTyping = /** @type {Element} */ (event.composedPath()[0]).matches('.field *');
    const isShortcut = (event.ctrlKey || event.metaKey) && (!isTyping || event.key === 's');
    if (event.key !== 'Escape' && !isShortcut) event.stopPropagation();
  });
  for (const type of ['paste', 'copy', 'cut', 'beforeinput', 'input', 'compositionstart', 'mousedown'])
    host.addEventListener(type, (event) => event.stopPropagation());
}

/**
 * Fills a holder with the editor and the preview, out of reach of the theme's styles.
 * @param {HTMLElement} holder
 * @param {(draft: Draft) => void} onChange
 */
function furnish(holder, onChange) {
  const canvas = holder.ownerDocument;
  const host = holder.appendChild(canvas.createElement('div'));
  const root = host.attachShadow({ mode: 'open' });
  root.appendChild(canvas.createElement('style')).textContent = EDITOR_STYLE;
  /** @type {(className: string, lang: string) => HTMLElement} */
  const part = (className, lang) => root.appendChild(Object.assign(canvas.createElement('div'), { className, lang }));
  const [bench, shown] = [part('workbench stack', lang), part('preview', masumeEditor.siteLang)];
  keepEvents(host);
  const engine = createEngine(canvas, (game) => loadScript(canvas, game));
  return { host, bench, engine, preview: createPreview(shown, engine, onChange) };
}

/**
 * The first click selects the block, and later ones edit or play.
 * @param {object} props
 * @param {Draft} props.draft
 * @param {(draft: Draft) => void} props.onChange
 * @param {boolean} props.isSelected
 */
export function Canvas({ draft, onChange, isSelected }) {
  const holder = useRef();
  const parts = useRef();
  const workbench = useRef();

  useEffect(() => {
    const { host, preview } = (parts.current = furnish(holder.current, onChange));
    return () => {
      preview.stop();
      host.remove();
    };
  }, []);

  useEffect(() => {
    if (!isSelected) return undefined;
    const { bench, engine } = parts.current;
    workbench.current = createWorkbench(bench, engine, draft, onChange);
    return () => {
      workbench.current.stop();
      workbench.current = undefined;
    };
  }, [isSelected]);

  useEffect(() => {
    parts.current.preview.show(draft);
    workbench.current?.show(draft);
  });

  return h('div', { ref: holder, style: { pointerEvents: isSelected ? undefined : 'none' } });
}

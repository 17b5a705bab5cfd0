// What one script's widgets share: the wasm module, its instance, the solvers' jobs and the style sheets.
/** @import { Bindings, Payload } from './types.js' */
import { createJobs } from './jobs.js';

/** @typedef {ReturnType<typeof createEngine>} Engine */

/**
 * Nothing is unpacked until it is needed.
 * @param {Payload} payload
 */
export function createEngine(payload) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {Promise<Bindings> | undefined} */
  let instance;
  /** @type {Map<string, CSSStyleSheet>} */
  const sheets = new Map();
  const compile = () => (compiled ??= unpack(payload.wasm));

  /** @param {string} game */
  function sheetFor(game) {
    let sheet = sheets.get(game);
    if (!sheet) {
      registerCellWidth();
      sheets.set(game, (sheet = new CSSStyleSheet()));
      sheet.replaceSync(payload.baseStyle + (payload.gameStyles[game] ?? ''));
    }
    return sheet;
  }

  return {
    jobs: createJobs(compile, payload.instantiate),
    bindings: () => (instance ??= compile().then(payload.instantiate)),
    /** After a crash, running widgets keep the old instance and new ones get a fresh one. */
    discardInstance() {
      instance = undefined;
    },
    /**
     * Empties an element's shadow root, styles it, and gives it a new inner wrapper.
     * @param {HTMLElement} element
     * @param {string} game
     */
    resetShadow(element, game) {
      const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
      const root = document.createElement('div');
      shadow.replaceChildren(root);
      // Unlike a style element, an adopted sheet passes a strict content security policy.
      if (shadow.adoptedStyleSheets) shadow.adoptedStyleSheets = [sheetFor(game)];
      return { shadow, root };
    },
  };
}

/** The board's style sheet explains this property. A sheet in a shadow root cannot register one itself. */
function registerCellWidth() {
  // Registering restyles the whole page, so it is left to WebKit, which alone needs it and alone has this property.
  if (!CSS.supports('-webkit-hyphens', 'none')) return;
  try {
    CSS.registerProperty({ name: '--masume-cell-pixels', syntax: '<number>', inherits: false, initialValue: '0' });
  } catch {
    // It is registered already, or the browser is too old to use it.
  }
}

/** @param {string} text */
function fromBase64(text) {
  // Browsers from before 2025 lack it. The loop takes up to a tenth of the time to the first board.
  const native = /** @type {{ fromBase64?: (text: string) => Uint8Array<ArrayBuffer> }} */ (Uint8Array).fromBase64?.(
    text,
  );
  if (native) return native;
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/**
 * The pieces are inflated and compiled as one stream, so other threads check the code while the rest is still unpacked.
 * @param {string[]} pieces
 */
async function unpack(pieces) {
  const inflater = new DecompressionStream('gzip');
  const writer = inflater.writable.getWriter();
  for (const piece of pieces) writer.write(fromBase64(piece));
  writer.close();
  return WebAssembly.compileStreaming(
    new Response(inflater.readable, { headers: { 'content-type': 'application/wasm' } }),
  );
}

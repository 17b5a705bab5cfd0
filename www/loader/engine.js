/** @import { Bindings, Payload } from './types.js' */
import { createJobs } from './jobs.js';
import { joinStreams } from './streams.js';

/** @typedef {ReturnType<typeof createEngine>} Engine */

/**
 * What one script's widgets share. Nothing is unpacked until it is needed.
 * @param {Payload} payload
 */
export function createEngine(payload) {
  /** @type {Promise<WebAssembly.Module> | undefined} */
  let compiled;
  /** @type {Promise<Bindings> | undefined} */
  let instance;
  /** @type {Record<string, CSSStyleSheet>} */
  const sheets = {};
  const compile = () => (compiled ??= unpack(payload));

  return {
    jobs: createJobs(compile, payload.instantiate),
    bindings: () => (instance ??= compile().then(payload.instantiate)),
    /** After a crash, running widgets keep the old instance and new ones get a fresh one. */
    retire() {
      instance = undefined;
    },
    /**
     * Empties an element's shadow root, styles it, and gives it a new inner wrapper.
     * @param {HTMLElement} element
     * @param {string} game
     */
    dress(element, game) {
      const shadow = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
      const root = document.createElement('div');
      shadow.replaceChildren(root);
      // Unlike a style element, an adopted sheet passes a strict content security policy.
      if (shadow.adoptedStyleSheets) {
        if (!Object.hasOwn(sheets, game)) {
          sheets[game] = new CSSStyleSheet();
          sheets[game].replaceSync(payload.baseStyle + (payload.gameStyles[game] ?? ''));
        }
        shadow.adoptedStyleSheets = [sheets[game]];
      }
      return { shadow, root };
    },
  };
}

/** @param {Payload} payload */
async function unpack(payload) {
  const binary = atob(payload.wasm);
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  const inflater = new DecompressionStream('gzip');
  const writer = inflater.writable.getWriter();
  writer.write(bytes);
  writer.close();
  const split = new Uint8Array(await new Response(inflater.readable).arrayBuffer());
  return WebAssembly.compile(joinStreams(split, payload.streamBounds));
}

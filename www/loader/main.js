/** @import { Payload, Provider } from './types.js' */
import { createApi, REGISTER } from './api.js';
import { createEngine } from './engine.js';
import { attach } from './mount.js';

/**
 * Adds this script's games to the `Masume` global, which the first script on a page creates.
 * @param {Payload} payload
 */
export function install(payload) {
  const engine = createEngine(payload);
  /** @type {Provider} */
  const provider = {
    games: Object.keys(payload.gameStyles),
    attach: (element, options, onDestroy) => attach(engine, element, options, onDestroy),
    read: async (options) => (await engine.bindings()).Live.read(options),
    solve: engine.jobs.run,
  };
  const scope = /** @type {{ Masume?: ReturnType<typeof createApi> }} */ (globalThis);
  if (!scope.Masume?.[REGISTER]) scope.Masume = createApi(payload.version, payload.knownGames, engine.dress);
  scope.Masume[REGISTER](provider);
}

// From what a blogger types under "Where the files are" to addresses that work.
import { scriptName } from '../../catalog/snippets.js';

const OUR_SCRIPT = /^masume-([a-z-]+)\.min\.js$/;
const HOST_FIRST = /^([^\s/.]+(\.[^\s/.]+)+|localhost)(:\d+)?([/?#]|$)/;
/** Stands in for the blog's own origin while an address that has none is read. */
const BLOG = 'https://blog.invalid';

/**
 * A game's script, and the folder that holds embed.html. A text that is no address has neither.
 * @param {string} typed a folder, a script or a page, with or without its `https://`
 * @param {string} game
 * @param {{ home: string, lasting: string, games: string[] }} site
 * @returns {{ script: string, folder: string } | undefined}
 */
export function locate(typed, game, { home, lasting, games }) {
  const text = typed.normalize('NFKC').trim() || lasting;
  const isBareFile = /^[^/]*\.(js|html)$/.test(text);
  const whole = HOST_FIRST.test(text) && !isBareFile ? `https://${text}` : text;
  if (!/^((https?|file):\/\/|\/)/i.test(whole)) return undefined;
  let url;
  try {
    url = new URL(whole, BLOG);
  } catch {
    return undefined;
  }
  url.hash = '';

  const name = url.pathname.slice(url.pathname.lastIndexOf('/') + 1);
  const isScript = /\.js$/i.test(name);
  const folder = new URL(isScript || /\.html?$/i.test(name) || !name ? '.' : `${name}/`, url).href;
  if (!isScript && folder === home) return { script: lasting + scriptName(game), folder: lasting };

  const itsGame = OUR_SCRIPT.exec(name)?.[1] ?? '';
  const isAnotherGames = itsGame !== game && games.includes(itsGame);
  const script = isScript && !isAnotherGames ? url.href : folder + scriptName(game);
  return { script: script.replace(BLOG, ''), folder: folder.replace(BLOG, '') };
}

/** @param {string} address */
export const isPrivate = (address) => /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/.test(address);

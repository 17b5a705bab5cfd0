// The forms that the builder's result can take, one for each kind of host.
/** @import { GameEntry, Options } from '../../catalog/types.js' */
/** @import { Engine } from '../../editor/engine.js' */
import {
  embedAddress,
  htmlSnippet,
  iframeSnippet,
  inlineSnippet,
  scriptName,
  shortcodeSnippet,
} from '../../catalog/snippets.js';
import { button, row } from '../../editor/controls.js';
import { lang, make, say } from '../../editor/dom.js';
import { pngOf, stillOf } from './still.js';

/** @typedef {{ engine: Engine, game: GameEntry, options: Options, script: string, folder: string }} Order */
/** @typedef {{ texts: { text: string, label?: string }[], extras?: () => Node[] }} Result */
/**
 * @typedef {object} Format
 * @property {string} name
 * @property {string} advice
 * @property {boolean} [hasAddress] it points to the script or to embed.html
 * @property {(order: Order) => Result | Promise<Result>} write
 */

/** @type {Record<string, Promise<string>>} */
const scripts = {};

/**
 * A game's script as text. It comes wrapped in a script, because a page that is opened from disk cannot fetch.
 * @param {string} game
 */
const scriptText = (game) =>
  (scripts[game] ??= new Promise((resolve, reject) => {
    const carrier = make('script', { src: `site/text/${game}.js` });
    carrier.onload = () => resolve(carrier.dataset.text ?? '');
    carrier.onerror = () => {
      delete scripts[game];
      reject(new Error(say(`${carrier.src} could not be loaded.`, `${carrier.src} を読み込めませんでした。`)));
    };
    document.head.append(carrier);
  }));

/** @param {string} file */
const download = (file) =>
  make(
    'p',
    { class: 'advice' },
    make('a', { href: file, download: true }, say(`Download ${file}`, `${file} をダウンロード`)),
  );

/** @type {(blob: Blob, name: string) => void} */
const save = (blob, name) => make('a', { href: URL.createObjectURL(blob), download: name }).click();

/** @type {Record<string, Format>} */
export const FORMATS = {
  html: {
    name: 'HTML',
    advice: say('Paste it into a post’s HTML view.', '記事の HTML 編集画面に貼ります。'),
    hasAddress: true,
    write: ({ game, options, script }) => ({
      texts: [{ text: htmlSnippet(game, options, lang, script) }],
      extras: () => [download(scriptName(game.id))],
    }),
  },
  shortcode: {
    name: say('Shortcode', 'ショートコード'),
    advice: say(
      'Install the plugin once, and paste this into any WordPress post.',
      'プラグインを入れた WordPress の記事に貼ります。',
    ),
    write: ({ game, options }) => ({
      texts: [{ text: shortcodeSnippet(game, options) }],
      extras: () => [download('masume-wordpress.zip')],
    }),
  },
  iframe: {
    name: 'iframe',
    advice: say(
      'For hosts that strip scripts. On a dark blog, choose the dark theme under More settings.',
      'script が使えないブログ向けです。背景が暗いブログでは、その他の設定で配色をダークにしてください。',
    ),
    hasAddress: true,
    write: ({ game, options, folder }) => ({ texts: [{ text: iframeSnippet(game, options, lang, folder) }] }),
  },
  inline: {
    name: say('All in one', 'スクリプト込み'),
    advice: say(
      'The script is inside, so it needs no file anywhere. For more of the same game on that page, paste only their divs.',
      'スクリプトを含むので、ファイルの置き場所が要りません。同じページに同じゲームを足すときは、div だけを貼ります。',
    ),
    async write({ game, options }) {
      const text = inlineSnippet(game, options, lang, await scriptText(game.id));
      const length = text.length.toLocaleString(lang);
      const label = say(
        `${length} characters. Check that your blog takes a post so long.`,
        `${length} 文字です。記事の文字数の上限を確かめてください。`,
      );
      return { texts: [{ text, label }] };
    },
  },
  picture: {
    name: say('Picture', '画像'),
    advice: say(
      'For hosts that allow neither scripts nor frames. Upload the picture, give it the alt text, and link it to the address.',
      'script も iframe も使えないブログ向けです。画像をアップロードして代替テキストを付け、このアドレスへリンクします。',
    ),
    hasAddress: true,
    async write({ engine, game, options, folder }) {
      const { svg, alt, link } = await stillOf(engine, game, options);
      const src = `data:image/svg+xml,${encodeURIComponent(await svg.text())}`;
      return {
        texts: [
          { text: alt, label: say('Alt text', '代替テキスト') },
          { text: embedAddress(game, link, lang, folder), label: say('Where it can be played', '遊べるページ') },
        ],
        extras: () => [
          make('img', { class: 'still', src, alt }),
          row(
            button(say('Save as PNG', 'PNG で保存'), async () => save(await pngOf(svg), `masume-${game.id}.png`)),
            button(say('Save as SVG', 'SVG で保存'), () => save(svg, `masume-${game.id}.svg`)),
          ),
        ],
      };
    },
  },
};

// The builder's result, in the form that suits the blogger's host.
/** @import { GameEntry, Options } from '../catalog/types.js' */
import { htmlSnippet, iframeSnippet, shortcodeSnippet } from '../catalog/snippets.js';
import { createCodeBox } from './code-box.js';
import { LASTING, lang, make, radios, say } from './page.js';

/** @type {Record<string, { name: string, write: typeof htmlSnippet, advice: string, file?: (game: string) => string }>} */
const FORMATS = {
  html: {
    name: 'HTML',
    write: htmlSnippet,
    advice: say(
      'Paste it into a post. The script must be at the address below.',
      '記事に貼ります。スクリプトは下のアドレスに置いてください。',
    ),
    file: (game) => `masume-${game}.min.js`,
  },
  shortcode: {
    name: say('Shortcode', 'ショートコード'),
    write: shortcodeSnippet,
    advice: say(
      'Install the plugin once, and paste this into any WordPress post.',
      'プラグインを入れた WordPress の記事に貼ります。',
    ),
    file: () => 'masume-wordpress.zip',
  },
  iframe: {
    name: 'iframe',
    write: iframeSnippet,
    advice: say(
      'For hosts that strip scripts. On a dark blog, choose the dark theme under More settings.',
      'script が使えないブログ向けです。背景が暗いブログでは、その他の設定で配色をダークにしてください。',
    ),
  },
};
const IS_PRIVATE = /^(file:|https?:\/\/(localhost|127\.[\d.]+|\[::1\])[:/])/;

/** @param {HTMLElement} place */
export function createOutput(place) {
  let format = FORMATS.html;
  /** @type {[GameEntry, Options]} */
  let shown;
  const box = createCodeBox();
  const advice = make('p', { class: 'advice' });
  const warning = make(
    'p',
    { class: 'warning', hidden: '' },
    say(
      'The preview shows an error. Fix it before you copy.',
      'プレビューにエラーが出ています。直してからコピーしてください。',
    ),
  );
  const folder = make('input', {
    id: 'folder',
    value: LASTING,
    spellcheck: 'false',
    inputmode: 'url',
    'aria-describedby': 'folder-help',
  });
  const folderHelp = make('small', { id: 'folder-help' });
  const folderField = make(
    'div',
    { class: 'field' },
    make('label', { for: 'folder' }, say('Where the files are', 'ファイルの置き場所')),
    folder,
    folderHelp,
  );

  function draw() {
    const [game, options] = shown;
    // The whole address of an uploaded file is what a host's file manager offers to copy.
    const address = folder.value
      .trim()
      .replace(/(masume[\w-]*\.min\.js|(embed|index)\.html)([?#].*)?$/, '')
      .replace(/([^/])$/, '$1/');
    box.code.textContent = format.write(game, options, lang, address);
    const file = format.file?.(game.id);
    advice.replaceChildren(
      format.advice,
      ' ',
      file ? make('a', { href: file, download: '' }, say(`Download ${file}`, `${file} をダウンロード`)) : '',
    );
    folderField.hidden = format === FORMATS.shortcode;
    folderHelp.textContent = IS_PRIVATE.test(address)
      ? say(
          'Only this computer can reach this address. Upload the files, and enter their address here.',
          'このアドレスは、このパソコンからしか開けません。ファイルをアップロードして、そのアドレスを入れてください。',
        )
      : say('The address of the folder that you upload them to.', 'アップロード先のフォルダーのアドレス。');
  }

  folder.addEventListener('input', draw);
  const picker = radios(
    'format',
    say('Form of the code', 'コードの形式'),
    Object.entries(FORMATS).map(([id, { name }]) => [id, name]),
    (id) => {
      format = FORMATS[id];
      draw();
    },
  );
  place.append(picker, warning, box.element, advice, folderField);

  return {
    /** @type {(game: GameEntry, options: Options) => void} */
    show(game, options) {
      shown = [game, options];
      warning.hidden = true;
      draw();
    },
    warn() {
      warning.hidden = false;
    },
  };
}

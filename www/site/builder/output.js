// The builder's result. There is nothing to copy until the preview has shown that it works.
/** @import { Options } from '../../catalog/types.js' */
/** @import { Engine } from '../../editor/engine.js' */
/** @import { Draft, OnChange, Problem } from '../../editor/types.js' */
/** @import { Result } from './formats.js' */
import { field, radios } from '../../editor/controls.js';
import { make, patch, say } from '../../editor/dom.js';
import { codeBox } from '../code-box.js';
import { HOME, LASTING } from '../page.js';
import { recall, remember } from '../remembered.js';
import { isPrivate, locate } from './address.js';
import { optionField } from './form.js';
import { FORMATS } from './formats.js';

const SITE = { home: HOME, lasting: LASTING, games: Object.keys(CATALOG) };
const NO_ADDRESS = say(
  'This is no address. Write it as https://example.com/js/',
  'アドレスとして読めません。https://example.com/js/ のように書いてください。',
);

/** @param {string} address */
const addressHelp = (address) =>
  isPrivate(address)
    ? say(
        'Only this computer can reach this address. Upload the files and enter their address, or choose All in one.',
        'このアドレスは、このパソコンからしか開けません。ファイルをアップロードしてそのアドレスを入れるか、「スクリプト込み」を選んでください。',
      )
    : say(
        'Leave it empty to use this site’s. If you upload them yourself, enter the folder’s address or the script’s.',
        '空欄なら、このサイトのファイルを使います。自分でアップロードしたときは、フォルダーかスクリプトのアドレスを入れます。',
      );

/**
 * @param {HTMLElement} place
 * @param {Engine} engine
 * @param {{ onChange: OnChange, onCopied: () => void }} builder
 */
export function createOutput(place, engine, { onChange, onCopied }) {
  const picked = { format: recall('format') ?? '', folder: recall('folder') ?? '' };
  /** @type {Parameters<typeof show>} */
  let shown;
  /** @type {Result | undefined} */
  let result;

  /** @type {(name: keyof picked) => (value: string) => void} */
  const pick = (name) => (value) => {
    remember(name, (picked[name] = value));
    show(...shown);
  };

  /**
   * @param {Draft} draft
   * @param {Options} options those in force
   * @param {Problem | null | undefined} problem undefined while the preview starts
   */
  async function show(draft, options, problem) {
    const mine = (shown = [draft, options, problem]);
    const game = CATALOG[draft.game];
    const id = picked.format in FORMATS ? picked.format : 'html';
    const format = FORMATS[id];
    const addresses = locate(format.hasAddress ? picked.folder : '', game.id, SITE);
    const names = Object.entries(FORMATS).map(([id, { name }]) => /** @type {[string, string]} */ ([id, name]));
    const post =
      id === 'iframe' && options.mode !== 'diagram' && game.controls.find(({ name }) => name === 'share-url');

    /** @type {(warning: string, isReady?: boolean) => void} */
    const draw = (warning, isReady) =>
      patch(place, [
        radios('format', say('Form of the code', 'コードの形式'), names, id, pick('format')),
        make('p', { class: 'advice' }, format.advice),
        post && optionField(draft, post, problem, onChange, 'post'),
        format.hasAddress &&
          field({
            name: 'folder',
            label: say('Where the files are', 'ファイルの置き場所'),
            value: picked.folder,
            help: addressHelp(addresses?.folder ?? ''),
            problem: addresses ? '' : NO_ADDRESS,
            onChange: pick('folder'),
            attributes: { inputmode: 'url', placeholder: LASTING },
          }),
        warning && make('p', { class: 'warning' }, warning),
        make(
          'div',
          { class: 'stack result', inert: !isReady },
          ...(warning ? [] : (result?.texts.map(({ text, label }) => codeBox(text, label, onCopied)) ?? [])),
          ...(warning ? [] : (result?.extras?.() ?? [])),
        ),
      ]);

    if (problem)
      return draw(
        say(`There is no code until this is fixed. ${problem.message}`, `直すまでコードは出ません。${problem.message}`),
      );
    if (!addresses) return draw(NO_ADDRESS);
    draw('');
    if (problem === undefined) return;
    try {
      const written = await format.write({ engine, game, options, ...addresses });
      if (shown !== mine) return;
      result = written;
      draw('', true);
    } catch (error) {
      if (shown === mine) draw(/** @type {Error} */ (error).message);
    }
  }

  return { show };
}

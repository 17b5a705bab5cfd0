// The embed builder: choices on one side, and the live game and its code on the other.
/** @import { Control, GameEntry, Options } from '../catalog/types.js' */
import { reservedHeight } from '../catalog/heights.js';
import { applies, inForce, plain } from '../catalog/options.js';
import { createBoardEditor } from './board-editor.js';
import { createOutput } from './output.js';
import { lang, make, radios, say } from './page.js';

/**
 * @param {HTMLElement} form
 * @param {HTMLElement} preview
 * @param {HTMLElement} outputPlace
 */
export function startBuilder(form, preview, outputPlace) {
  const games = Object.values(CATALOG);
  const output = createOutput(outputPlace);
  const fields = make('div');

  /** @param {GameEntry} game */
  function chooseGame(game) {
    /** @type {Options} */
    const options = {};
    const rows = game.controls.map((control) => {
      /** @param {string} value */
      const change = (value) => {
        options[control.name] = value;
        update();
      };
      const palette = control.kind === 'board' && game.palette;
      return {
        control,
        element: palette ? createBoardEditor(palette, control, options, change) : createField(control, change),
      };
    });
    /** @param {boolean} isRare */
    const group = (isRare) =>
      make(
        'div',
        { class: 'fields' },
        ...rows.filter(({ control }) => !!control.isRare === isRare).map(({ element }) => element),
      );
    fields.replaceChildren(
      group(false),
      make('details', {}, make('summary', {}, say('More settings', 'その他の設定')), group(true)),
    );

    function update() {
      for (const { control, element } of rows) element.hidden = !applies(game, options, control);
      const chosen = inForce(game, options);
      output.show(game, chosen);
      preview.style.minHeight = reservedHeight(game, chosen);
      // The widget shows its own errors.
      Masume.mount(preview, { ...chosen, game: game.id, save: 'off' }).catch(() => {});
    }
    update();
  }

  preview.addEventListener('masume:error', output.warn);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.append(
    radios(
      'game',
      say('Game', 'ゲーム'),
      games.map(({ id, title }) => [id, title[lang]]),
      (id) => chooseGame(CATALOG[id]),
    ),
    fields,
  );
  chooseGame(games[0]);
}

/**
 * @param {Control} control
 * @param {(value: string) => void} onChange
 */
function createField({ name, kind, label, help, values, names, min, max, hint }, onChange) {
  const id = `option-${name}`;
  const shared = { id, name, 'aria-describedby': `${id}-help` };
  const input = values
    ? make('select', shared, ...values.map((value) => make('option', { value }, names?.[value]?.[lang] ?? value)))
    : make('input', {
        ...shared,
        placeholder: hint,
        autocomplete: 'off',
        autocapitalize: 'off',
        spellcheck: 'false',
        ...(kind === 'number' && { type: 'number', min, max }),
      });
  input.addEventListener('input', () => onChange(input.value));
  return make(
    'div',
    { class: 'field' },
    make('label', { for: id }, label[lang]),
    input,
    make('small', { id: `${id}-help` }, plain(help[lang])),
  );
}

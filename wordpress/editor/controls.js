/** @import { Control, GameEntry, Options } from '../../www/catalog/types.js' */
import { applies, legendOf, plain } from '../../www/catalog/options.js';

const { createElement: h, Fragment } = wp.element;
const { PanelBody, SelectControl, TextareaControl, TextControl } = wp.components;
const { __ } = wp.i18n;
const { lang } = masumeEditor;

/**
 * The sidebar.
 * @param {object} props
 * @param {GameEntry} props.game
 * @param {Options} props.options
 * @param {(attributes: { game?: string, options?: Options }) => void} props.onChange
 */
export function Controls({ game, options, onChange }) {
  /** @type {(changed: Control, value: string) => void} */
  const change = (changed, value) => {
    const all = { ...options, [changed.name]: value };
    // What the sidebar hides must not stay in force.
    const kept = game.controls.filter(
      (control) => all[control.name] && all[control.name] !== control.values?.[0] && applies(game, all, control),
    );
    onChange({ options: kept.length ? Object.fromEntries(kept.map(({ name }) => [name, all[name]])) : undefined });
  };
  /** @param {boolean} isRare */
  const fields = (isRare) =>
    game.controls
      .filter((control) => Boolean(control.isRare) === isRare && applies(game, options, control))
      .map((control) => field(game, control, options[control.name], (value) => change(control, value)));

  const gameField = h(SelectControl, {
    label: __('Game', 'masume'),
    value: game.id,
    options: Object.values(CATALOG).map(({ id, title }) => ({ value: id, label: title[lang] })),
    onChange: (/** @type {string} */ id) => onChange({ game: id, options: undefined }),
  });
  return h(
    Fragment,
    null,
    h(PanelBody, { title: __('Game settings', 'masume') }, gameField, fields(false)),
    h(PanelBody, { title: __('More settings', 'masume'), initialOpen: false }, fields(true)),
  );
}

/**
 * @param {GameEntry} game
 * @param {Control} control
 * @param {string | undefined} value
 * @param {(value: string) => void} onChange
 */
function field(game, { name, kind, label, help, values, names, min, max, hint }, value, onChange) {
  const shared = {
    key: name,
    label: label[lang],
    help: plain(help[lang]),
    value: value ?? values?.[0] ?? '',
    onChange,
  };
  if (values) {
    const options = values.map((choice) => ({ value: choice, label: names?.[choice]?.[lang] ?? choice }));
    return h(SelectControl, { ...shared, options });
  }
  if (kind === 'board') {
    const legend = legendOf(game.palette, lang);
    return h(TextareaControl, { ...shared, help: `${shared.help} ${legend}`, placeholder: game.palette?.sample });
  }
  return h(TextControl, { ...shared, placeholder: hint, ...(kind === 'number' && { type: 'number', min, max }) });
}

/** @import { Control } from '../../www/catalog/types.js' */
/** @import { Draft } from '../../www/editor/types.js' */
import { kindOf, KINDS, withKind } from '../../www/catalog/kinds.js';
import { offered, plain } from '../../www/catalog/options.js';
import { lang } from '../../www/editor/dom.js';

const { createElement: h, Fragment } = wp.element;
const { PanelBody, SelectControl, TextareaControl, TextControl } = wp.components;
const { __ } = wp.i18n;

/**
 * The sidebar.
 * @param {object} props
 * @param {Draft} props.draft
 * @param {(draft: Draft) => void} props.onChange
 */
export function Controls({ draft, onChange }) {
  const { options } = draft;
  const game = CATALOG[draft.game];
  /** @type {(name: string, value: string) => void} */
  const change = (name, value) => {
    const isNewKind = name === 'mode' && (value in KINDS || options.mode in KINDS);
    const base = isNewKind ? withKind(game, options, value in KINDS ? value : 'game') : options;
    onChange({ game: game.id, options: { ...base, [name]: value } });
  };
  /** @param {(control: Control) => unknown} belongs */
  const fields = (belongs) =>
    offered(game, options)
      .filter(belongs)
      .map((control) => field(control, options[control.name], (value) => change(control.name, value)));

  const gameField = h(SelectControl, {
    label: __('Game', 'masume'),
    value: game.id,
    options: Object.values(CATALOG).map(({ id, title }) => ({ value: id, label: title[lang] })),
    onChange: (/** @type {string} */ id) => onChange({ game: id, options: withKind(CATALOG[id], {}, kindOf(options)) }),
  });
  return h(
    Fragment,
    null,
    h(
      PanelBody,
      { title: __('Game settings', 'masume') },
      gameField,
      fields(({ isRare, isDrawn }) => !isRare && !isDrawn),
    ),
    h(
      PanelBody,
      { title: __('More settings', 'masume'), initialOpen: false },
      fields(({ isRare }) => isRare),
    ),
    h(
      PanelBody,
      { title: __('Edit as text', 'masume'), initialOpen: false },
      fields(({ isDrawn }) => isDrawn),
    ),
  );
}

/**
 * @param {Control} control
 * @param {string | undefined} value
 * @param {(value: string) => void} onChange
 */
function field({ name, label, help, values, names, hint, isDrawn, isLong }, value, onChange) {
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
  return h(isDrawn || isLong ? TextareaControl : TextControl, { ...shared, placeholder: hint });
}

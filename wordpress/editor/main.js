// The block in the editor: the real widget, with the builder's editor beside it while it is selected.
/** @import { Draft } from '../../www/editor/types.js' */
import { ILLUSTRATED } from '../../www/catalog/common-wording.js';
import { kindOf, KINDS, withKind } from '../../www/catalog/kinds.js';
import { lang } from '../../www/editor/dom.js';
import { attributesOf, draftOf } from './attributes.js';
import { Canvas } from './canvas.js';
import { Controls } from './controls.js';
import { useOwnSaveId } from './save-id.js';

const { createElement: h } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;
const [firstGame] = Object.values(CATALOG);

/**
 * @param {object} props
 * @param {import('./attributes.js').Attributes} props.attributes
 * @param {(changed: object) => void} props.setAttributes
 * @param {boolean} props.isSelected
 * @param {string} props.clientId
 */
function Edit({ attributes, setAttributes, isSelected, clientId }) {
  const draft = draftOf(attributes);
  /** @param {Draft} next */
  const onChange = (next) => setAttributes(attributesOf(next));
  useOwnSaveId(clientId, draft, isSelected, onChange);
  return h(
    'div',
    useBlockProps({ style: { width: '100%', minWidth: 0 } }),
    h(InspectorControls, null, h(Controls, { draft, onChange })),
    h(Canvas, { draft, onChange, isSelected }),
  );
}

const games = Object.values(CATALOG).map(({ id, title }) => ({
  name: id,
  title: title[lang],
  keywords: ['masume', id, ...Object.values(title)],
  attributes: { game: id },
  isDefault: id === firstGame.id,
  isActive: (/** @type {any} */ { game, options }) => game === id && !ILLUSTRATED.includes(options?.mode),
}));

const illustrations = ILLUSTRATED.map((kind) => ({
  name: kind,
  title: `Masume ${KINDS[kind].name[lang]}`,
  description: KINDS[kind].help[lang],
  keywords: ['masume', kind, ...Object.values(KINDS[kind].name)],
  attributes: attributesOf({ game: 'reversi', options: withKind(CATALOG.reversi, {}, kind) }),
  isActive: (/** @type {any} */ { options }) => kindOf(options ?? {}) === kind,
}));

wp.blocks.registerBlockType('masume/game', {
  edit: Edit,
  save: () => null,
  // Each can be found in the inserter by its name in either language.
  variations: [...games, ...illustrations].map((variation) => ({ ...variation, scope: ['inserter'] })),
});

// The block in the editor: a live game, with its options in the sidebar.
/** @import { Options } from '../../www/catalog/types.js' */
import { Controls } from './controls.js';
import { Preview } from './preview.js';

const { createElement: h } = wp.element;
const { InspectorControls, useBlockProps } = wp.blockEditor;
const [firstGame] = Object.values(CATALOG);

/**
 * @param {object} props
 * @param {{ game: string, options?: Options }} props.attributes
 * @param {(changed: object) => void} props.setAttributes
 * @param {boolean} props.isSelected
 */
function Edit({ attributes, setAttributes, isSelected }) {
  const game = CATALOG[attributes.game] ?? firstGame;
  const options = Object.fromEntries(
    Object.entries(attributes.options ?? {}).map(([name, value]) => [name, String(value)]),
  );
  return h(
    'div',
    useBlockProps(),
    h(InspectorControls, null, h(Controls, { game, options, onChange: setAttributes })),
    h(Preview, { game, options, isPlayable: isSelected }),
  );
}

wp.blocks.registerBlockType('masume/game', {
  edit: Edit,
  save: () => null,
  // Each game can be found in the inserter by its name in either language.
  variations: Object.values(CATALOG).map(({ id, title }) => ({
    name: id,
    title: title[masumeEditor.lang],
    keywords: ['masume', id, ...Object.values(title)],
    attributes: { game: id },
    isDefault: id === firstGame.id,
    isActive: ['game'],
    scope: ['inserter'],
  })),
});

/** @import { Draft } from '../../www/editor/types.js' */
import { newSaveId, offered } from '../../www/catalog/options.js';

const { useEffect } = wp.element;
const { useRegistry } = wp.data;

/**
 * The block that first had each name, by its client id.
 * @type {Map<string, string>}
 */
const owners = new Map();

/**
 * Gives a block a `save-id` that no other in the post has. One from an earlier release gets its own only once it is
 * selected, so that opening a post changes nothing.
 * @param {string} clientId
 * @param {Draft} draft
 * @param {boolean} isSelected
 * @param {(draft: Draft) => void} onChange
 */
export function useOwnSaveId(clientId, draft, isSelected, onChange) {
  const registry = useRegistry();
  const name = draft.options['save-id'];
  const isSaved = offered(CATALOG[draft.game], draft.options).some((control) => control.name === 'save-id');
  useEffect(() => {
    if (!isSaved) return;
    const owner = owners.get(name) ?? clientId;
    const blocks = registry.select('core/block-editor');
    const isCopy = owner !== clientId && blocks.getBlockAttributes(owner)?.options?.['save-id'] === name;
    if (name && !isCopy) owners.set(name, clientId);
    else if (isCopy || isSelected) {
      // Undo then takes back the insertion, and not just the name, which would return at once.
      registry.dispatch('core/block-editor').__unstableMarkNextChangeAsNotPersistent();
      onChange({ ...draft, options: { ...draft.options, 'save-id': newSaveId() } });
    }
  }, [name, isSaved, isSelected]);
}

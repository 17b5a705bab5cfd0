// What the site's scripts share.
/** @import { Lang } from '../catalog/types.js' */

export const lang = /** @type {Lang} */ (document.documentElement.lang);

/** Where this site is. Opened from disk, it stands in for the published one. */
export const HOME = (location.protocol === 'file:' && RELEASE.HOMEPAGE) || new URL('.', location.href).href;
/** Where this version's scripts and embed.html stay. */
export const LASTING = HOME + RELEASE.LASTING_FOLDER;

/** @type {(en: string, ja: string) => string} */
export const say = (en, ja) => (lang === 'ja' ? ja : en);

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Makes an element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number | undefined>} attributes
 * @param {...(Node | string)} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A row of radio buttons, the first of them checked.
 * @param {string} name
 * @param {string} legend
 * @param {[value: string, label: string][]} choices
 * @param {(value: string) => void} onChange
 */
export function radios(name, legend, choices, onChange) {
  const labels = choices.map(([value, label], index) => {
    const input = make('input', { type: 'radio', name, value, checked: index ? undefined : '' });
    input.addEventListener('change', () => onChange(value));
    return make('label', {}, input, label);
  });
  return make('fieldset', { class: `radios ${name}` }, make('legend', { class: 'unseen' }, legend), ...labels);
}

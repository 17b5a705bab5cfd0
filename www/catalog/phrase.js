/** @type {(en: string, ja: string) => import('./types.js').Phrase} */
export const phrase = (en, ja) => ({ en, ja });

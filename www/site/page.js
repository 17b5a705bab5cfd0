// What the site's scripts share.

/** Where this site is. Opened from disk, it stands in for the published one. */
export const HOME = (location.protocol === 'file:' && RELEASE.HOMEPAGE) || new URL('.', location.href).href;
/** Where this version's scripts and embed.html stay. */
export const LASTING = HOME + RELEASE.LASTING_FOLDER;

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * A name or a choice as it was meant, in whatever case, width and quotes it was typed.
 * @param {string} typed
 */
export const keyword = (typed) =>
  typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s"'\u2018-\u201d]/g, '');

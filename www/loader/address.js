// The page's address: which post this is, and links to a game in it.

/** Parameters that say how a reader came, or in which view, and never which page this is. */
const NOT_THE_PAGE =
  /^((utm|mtm|pk|mc|hsa|fb|oly|vero|ml|yj|gad)_\w+|\w*clid|_g[al]|__?hs\w+|_kx|[gw]braid|srsltid|mkt_tok|igsh(id)?|mibextid|si|ref(_\w+)?|referr?er|share|openExternalBrowser|unapproved|moderation-hash|replytocom|showComment|(no)?amp|usqp)(=|$)|^m=[01]$/i;
/** Those that version 1 left out, which its saves are found by. */
const NOT_THE_PAGE_IN_VERSION_1 = /^(utm_\w+|\w*clid)=/;

/**
 * @param {string} address
 * @param {RegExp} ignored
 */
function cleaned(address, ignored = NOT_THE_PAGE) {
  const [, path, query] = /^([^?#]*)\??([^#]*)/.exec(address) ?? [];
  const kept = query.split('&').filter((pair) => pair && !ignored.test(pair));
  return path + (kept.length ? `?${kept.join('&')}` : '');
}

const canonical = () => /** @type {HTMLLinkElement | null} */ (document.querySelector('link[rel~=canonical]'))?.href;

/** @param {string} address */
const withoutSlash = (address) => address.replace(/^([^?]*?)\/?(\?|$)/, '$1$2');

/** The post's name in saves. */
export const post = () => withoutSlash(cleaned(canonical() || location.href));

/** The addresses that version 1 may have kept this post's saves under. */
export const formerAddresses = () => [
  ...new Set([
    cleaned(location.href, NOT_THE_PAGE_IN_VERSION_1),
    ...[cleaned(location.href), post()].flatMap((address) =>
      ['', '/'].map((slash) => withoutSlash(address).replace(/\?|$/, `${slash}$&`)),
    ),
  ]),
];

export const fragment = () => new URLSearchParams(location.hash.slice(1));

/** @param {string} game */
export function recordInAddress(game) {
  const record = (location.hash && fragment().get('masume')) ?? '';
  return record.split('.')[1] === game ? record : '';
}

/**
 * A frame cannot read its parent's fragment, so from there only a result leads to the post.
 * @param {string} record
 * @param {boolean} isResult
 * @param {string | undefined} shareUrl
 * @param {string} widget what finds the widget, after the record
 */
export function linkTo(record, isResult, shareUrl = '', widget) {
  const given = /^https?:\/\/\S+$/i.test(shareUrl.trim()) && shareUrl.trim();
  const isFramed = document.documentElement.hasAttribute('data-masume-embed');
  if (given && isFramed && isResult) return given;
  return `${given && !isFramed ? given.split('#')[0] : cleaned(location.href)}#masume=${record}${widget}`;
}

// Loading fonts is most of a page's first layout. So a widget's first frame is its board, and its words follow in the next.

let hasShownWords = false;

/**
 * Has the style sheet leave out a widget's words for one frame. Later widgets find the fonts loaded, and appear whole.
 * @param {HTMLElement} root
 */
export function showBoardFirst(root) {
  if (hasShownWords) return;
  root.setAttribute('data-first-frame', '');
  const showWords = () => {
    hasShownWords = true;
    root.removeAttribute('data-first-frame');
  };
  root.addEventListener('animationend', showWords, { once: true });
}

// Drawing the words and loading their fonts take longer than the board does. So the first widgets on a page paint their
// boards alone, and the rest follows at once.
import { isPrinting } from './page.js';

let hasShownWords = false;

/** Later widgets find the fonts loaded, and a page that is not on the screen has no frame to wait for. */
export const wantsBoardFirst = () => !hasShownWords && !document.hidden && !isPrinting();

/**
 * Calls back once the frame that holds a new board has been painted.
 * @param {HTMLElement} root
 * @param {() => void} drawWords
 */
export function afterFirstFrame(root, drawWords) {
  // An observer always reports once, right after the next frame. Unlike an animation frame, that also comes in an
  // iframe that is out of sight.
  const observer = new IntersectionObserver(() => {
    observer.disconnect();
    hasShownWords = true;
    drawWords();
  });
  observer.observe(root);
}

// Drawing the words and loading their fonts take longer than the board does. So the first widgets on a page paint their
// boards alone, and the rest follows at once.
import { isPrinting } from './page.js';

/** A tab that is hidden meanwhile paints nothing, and must not hold up the other widgets. */
const LONGEST_WAIT_MS = 300;

let hasShownWords = false;
/**
 * Set from a first board until its words have been painted.
 * @type {Promise<void> | undefined}
 */
let wordsPainted;

/** Later widgets find the fonts loaded, and a page that is not on the screen has no frame to wait for. */
export const wantsBoardFirst = () => !hasShownWords && !document.hidden && !isPrinting();

/**
 * Calls back once the frame that holds a new board has been painted.
 * @param {HTMLElement} root
 * @param {() => void} drawWords
 */
export function afterFirstFrame(root, drawWords) {
  wordsPainted = nextFrameOf(root).then(async () => {
    hasShownWords = true;
    drawWords();
    await nextFrameOf(root);
    wordsPainted = undefined;
  });
}

/** Lets a widget that is waiting to open give way to the words of those whose boards are in view. */
export const waitForWords = () =>
  wordsPainted && Promise.race([wordsPainted, new Promise((resume) => setTimeout(resume, LONGEST_WAIT_MS))]);

/**
 * An observer always reports once, right after the next frame. Unlike an animation frame, that also comes in an iframe
 * that is out of sight.
 * @param {HTMLElement} element
 */
const nextFrameOf = (element) =>
  new Promise((resume) => new IntersectionObserver((_, observer) => resume(observer.disconnect())).observe(element));

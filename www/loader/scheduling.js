// Decides when each widget opens, so that a page with many of them stays responsive.
import { waitForWords } from './first-frame.js';

const LONGEST_TURN_MS = 20;
/** Time for a screenful of diagrams, which then share one layout and paint. Past 50 ms, browsers report a long task. */
const LONGEST_DIAGRAM_TURN_MS = 40;
let queue = Promise.resolve();
/** When widgets began to open without a break, or 0 during one. */
let busySince = 0;

/**
 * Resolves when the next widget may open. Once widgets have kept the thread for long, the browser gets it back first.
 * @param {boolean} isDiagram
 */
export function waitForTurn(isDiagram) {
  const longestMs = isDiagram ? LONGEST_DIAGRAM_TURN_MS : LONGEST_TURN_MS;
  return (queue = queue.then(async () => {
    if (busySince && performance.now() - busySince > longestMs) {
      await new Promise((resume) => setTimeout(resume));
      await waitForWords();
    }
    if (busySince) return;
    busySince = performance.now();
    setTimeout(() => (busySince = 0));
  }));
}

/** @type {Map<Element, () => void>} */
const waiting = new Map();
/** @type {Record<string, IntersectionObserver>} */
const observersByMargin = {};

/**
 * Calls back once an element is near the screen. Neighbours share an observer, so that they wake together and read the
 * page's styles before any of them draws.
 * @param {Element} element
 * @param {string} rootMargin how near
 * @param {() => void} onNear
 * @returns {() => void} stops waiting
 */
export function whenNear(element, rootMargin, onNear) {
  const observer = (observersByMargin[rootMargin] ??= new IntersectionObserver(
    (seen) => seen.forEach(({ target, isIntersecting }) => isIntersecting && waiting.get(target)?.()),
    { rootMargin },
  ));
  waiting.set(element, onNear);
  observer.observe(element);
  return () => {
    waiting.delete(element);
    observer.unobserve(element);
  };
}

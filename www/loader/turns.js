// When each of a page's many widgets gets to open.

const LONGEST_TURN_MS = 20;
/** Enough for a screenful of diagrams, which then share one layout and one paint, and short of a long task. */
const LONGEST_DIAGRAM_TURN_MS = 40;
let turns = Promise.resolve();
let turnBegan = 0;

/**
 * Lets the page breathe between widgets when many open at once.
 * @param {boolean} isDiagram
 */
export function takeTurn(isDiagram) {
  const longestMs = isDiagram ? LONGEST_DIAGRAM_TURN_MS : LONGEST_TURN_MS;
  return (turns = turns.then(async () => {
    if (turnBegan && performance.now() - turnBegan > longestMs) await new Promise((resume) => setTimeout(resume));
    if (turnBegan) return;
    turnBegan = performance.now();
    setTimeout(() => (turnBegan = 0));
  }));
}

/** @type {Map<Element, () => void>} */
const waiting = new Map();
/** @type {Record<string, IntersectionObserver>} */
const lookouts = {};

/**
 * Calls back once an element is near the screen. Neighbours share an observer, so that they wake together and read the
 * page's styles before any of them draws.
 * @param {Element} element
 * @param {string} rootMargin how near
 * @param {() => void} onNear
 * @returns {() => void} stops waiting
 */
export function whenNear(element, rootMargin, onNear) {
  const lookout = (lookouts[rootMargin] ??= new IntersectionObserver(
    (seen) => seen.forEach(({ target, isIntersecting }) => isIntersecting && waiting.get(target)?.()),
    { rootMargin },
  ));
  waiting.set(element, onNear);
  lookout.observe(element);
  return () => {
    waiting.delete(element);
    lookout.unobserve(element);
  };
}

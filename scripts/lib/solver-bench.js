// Times a built script's solver in wasm, on this thread, beside a baseline.
import { readFileSync } from 'node:fs';
import { quantile } from './browser.js';

/**
 * Loads a game's built script, and returns its `Masume.solve`. Node has no web workers, so jobs run on this thread.
 * @param {string} game
 * @returns {(request: object) => Promise<Record<string, any>>}
 */
export function loadSolver(game) {
  new Function(readFileSync(new URL(`../../dist/masume-${game}.min.js`, import.meta.url), 'utf8'))();
  return (request) => /** @type {any} */ (globalThis).Masume.solve(game, request);
}

/**
 * A seeded source of whole numbers below a bound.
 * @param {number} state
 */
export const seededRandom = (state) => (/** @type {number} */ bound) => {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * bound);
};

/** A request with numbers scattered over 100×100 cells, which takes the mine counter to its limit of memory. */
export function tangledField() {
  const random = seededRandom(1);
  const isMine = Array.from({ length: 100 }, () => Array.from({ length: 100 }, () => random(5) === 0));
  /** @type {(x: number, y: number) => number} */
  const around = (x, y) =>
    [-1, 0, 1].flatMap((down) => [-1, 0, 1].filter((right) => isMine[y + down]?.[x + right])).length;
  const rows = isMine.map((row, y) => row.map((mine, x) => (mine || random(10) > 2 ? '.' : around(x, y))).join(''));
  return { board: rows.join('/'), mines: isMine.flat().filter(Boolean).length };
}

/**
 * Runs `work` on each case. A case's time is the least of its repeats, which leaves out the machine's other work.
 * @template Case, Answer
 * @param {Case[]} cases
 * @param {(each: Case) => Answer | Promise<Answer>} work
 * @param {number} repeats
 */
export async function measure(cases, work, repeats) {
  const times = cases.map(() => Infinity);
  /** @type {Answer[]} */
  const answers = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    for (const [index, each] of cases.entries()) {
      const started = performance.now();
      answers[index] = await work(each);
      times[index] = Math.min(times[index], performance.now() - started);
    }
  }
  return { answers, times };
}

/**
 * Prints a line of median and worst times.
 * @param {string} name
 * @param {number[]} times
 */
export function report(name, times, note = '') {
  const [median, worst] = [0.5, 1].map((share) => `${quantile(times, share).toFixed(3)} ms`.padStart(12));
  console.log(`${name.padEnd(50)} median${median}   worst${worst}   ${note}`.trimEnd());
}

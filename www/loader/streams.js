// Code gzips a fifth smaller as a stream of phrases, with each kind of operand in a stream of its own.
// scripts/lib/split-code.js takes it apart.

// A phrase is a list of steps. A step below 256 is a byte to write.
/** Plus a phrase's number: all the steps of that earlier phrase. */
export const PHRASE = 256;
/** Plus a stream's number: an operand. Its first byte is in that stream, and any others are in the next. */
export const OPERAND = 512;
/** The local that was last taken from the stream of frames. */
export const SAME_FRAME = -1;
/** A count, and that many bytes, from the stream of oddments. */
export const ODDMENT = -2;
/** Fills in the size of the function that ends here, and leaves room for the next one's. */
export const NEXT_FUNCTION = -3;

// The sections before the code are stream 0. After these three come the other operands, and last the later sections.
export const PHRASES = 1;
export const ODDMENTS = 2;
export const FRAMES = 3;

/**
 * Restores a module.
 * @param {Uint8Array} split
 * @param {import('./types.js').Layout} layout
 */
export function joinStreams(split, { starts, phrases, length }) {
  /** @type {number[][]} */
  const stepsOf = [];
  for (const phrase of phrases) {
    stepsOf.push(phrase.flatMap((step) => (step >= PHRASE && step < OPERAND ? stepsOf[step - PHRASE] : step)));
  }
  const [joined, cursors, tail] = [new Uint8Array(length), [...starts], split.subarray(starts.at(-1))];
  joined.set(split.subarray(0, starts[PHRASES]));
  let body = starts[PHRASES] + 3;
  for (let index = starts[PHRASES], end = starts[ODDMENTS], at = body; index < end; index++) {
    const steps = stepsOf[split[index]];
    for (let nth = 0; nth < steps.length; nth++) {
      const step = steps[nth];
      if (step >= OPERAND) {
        let byte = (joined[at++] = split[cursors[step - OPERAND]++]);
        while (byte > 127) byte = joined[at++] = split[cursors[step - OPERAND + 1]++];
      } else if (step >= 0) {
        joined[at++] = step;
      } else if (step === SAME_FRAME) {
        joined[at++] = split[cursors[FRAMES] - 1];
      } else if (step === ODDMENT) {
        for (let left = split[cursors[ODDMENTS]++]; left; left--) joined[at++] = split[cursors[ODDMENTS]++];
      } else {
        joined.set(paddedSize(at - body), body - 3);
        body = at += 3;
      }
    }
  }
  joined.set(tail, length - tail.length);
  return joined;
}

/**
 * A size as wasm writes numbers, but always in three bytes.
 * @param {number} size
 */
export const paddedSize = (size) => [(size & 127) | 128, ((size >> 7) & 127) | 128, size >> 14];

// Code gzips a fifth smaller as a stream of phrases, with each kind of operand in a stream of its own.
// scripts/lib/split-code.js takes it apart.

// A phrase is a list of steps. A step below 256 is a byte to write.
/** Plus an earlier phrase's number. These come in pairs, and a pair is a whole phrase. */
export const PHRASE = 256;
/** Plus a stream's number: an operand. Its first byte is in that stream, and any others are in the next. */
export const OPERAND = 512;
/** The local that was last taken from the stream of frames. */
export const SAME_FRAME = -1;
/** A count, and that many bytes, from the stream of oddments. */
export const ODDMENT = -2;
export const FUNCTION_END = -3;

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
  for (const steps of phrases) {
    stepsOf.push(steps[0] >= PHRASE ? stepsOf[steps[0] - PHRASE].concat(stepsOf[steps[1] - PHRASE]) : steps);
  }
  const [joined, cursors, tail] = [new Uint8Array(length), new Int32Array(starts), split.subarray(starts.at(-1))];
  joined.set(split.subarray(0, starts[PHRASES]));
  for (let at = starts[PHRASES]; at < length - tail.length;) {
    const end = writeFunction(split, stepsOf, cursors, joined, at + 3);
    joined.set(paddedSize(end - at - 3), at);
    at = end;
  }
  joined.set(tail, length - tail.length);
  return joined;
}

/**
 * Writes the next function's body, and returns where it ends.
 * @param {Uint8Array} split
 * @param {number[][]} stepsOf
 * @param {Int32Array} cursors
 * @param {Uint8Array} joined
 * @param {number} at
 */
function writeFunction(split, stepsOf, cursors, joined, at) {
  for (;;) {
    const steps = stepsOf[split[cursors[PHRASES]++]];
    for (let nth = 0; nth < steps.length; nth++) {
      const step = steps[nth];
      if (step >= OPERAND) {
        let stream = step - OPERAND;
        while ((joined[at++] = split[cursors[stream]++]) > 127) stream = step - OPERAND + 1;
      } else if (step >= 0) {
        joined[at++] = step;
      } else if (step === SAME_FRAME) {
        joined[at++] = split[cursors[FRAMES] - 1];
      } else if (step === ODDMENT) {
        for (let left = split[cursors[ODDMENTS]++]; left; left--) joined[at++] = split[cursors[ODDMENTS]++];
      } else {
        return at;
      }
    }
  }
}

/**
 * A size as wasm writes numbers, but always in three bytes.
 * @param {number} size
 */
export const paddedSize = (size) => [(size & 127) | 128, ((size >> 7) & 127) | 128, size >> 14];

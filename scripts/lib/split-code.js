// Takes a module apart into the phrases and streams that www/loader/streams.js joins.
import {
  FRAMES,
  FUNCTION_END,
  ODDMENT,
  ODDMENTS,
  OPERAND,
  paddedSize,
  PHRASE,
  PHRASES,
  SAME_FRAME,
} from '../../www/loader/streams.js';
import { readCode } from './read-wasm.js';

/** Each operand has two streams. */
const [READ_LOCAL, BASE_LOCAL, WRITTEN_LOCAL, LABEL, CALLEE, OFFSET, ADDEND, ADDRESS, CONSTANT, TAIL] = Array.from(
  { length: 10 },
  (_, nth) => FRAMES + 2 + 2 * nth,
);
const MOST_PHRASES = 256;
/** An instruction that is rarer does not repay a phrase. */
const LEAST_USES = 8;
const LEAST_PAIR_USES = 150;

/**
 * An instruction as a phrase's steps, and the operand that it leaves to a stream.
 * @typedef {{ steps: number[], stream?: number, operand?: Uint8Array, bytes: Uint8Array }} Word
 */

/**
 * The stream for an instruction's last operand, if it has a varied one.
 * @param {Uint8Array} instruction
 * @param {number} next the next opcode
 */
function streamOf(instruction, next) {
  const [opcode] = instruction;
  if (opcode === 0x20) return next >= 0x28 && next <= 0x35 ? BASE_LOCAL : READ_LOCAL; // before a load
  if (opcode === 0x21 || opcode === 0x22) return WRITTEN_LOCAL;
  if (opcode === 0x0c || opcode === 0x0d) return LABEL;
  if (opcode === 0x10) return CALLEE;
  if (opcode >= 0x28 && opcode <= 0x3e) return OFFSET;
  // The data starts above the stack, so its addresses take three bytes.
  if (opcode === 0x41 && instruction.length === 4) return ADDRESS;
  if (opcode === 0x41 && next === 0x6a) return ADDEND;
  return opcode === 0x41 || opcode === 0x42 ? CONSTANT : undefined;
}

/**
 * @param {ReturnType<typeof readCode>['functions'][number]} code
 * @returns {Word[]}
 */
function wordsOf({ locals, instructions }) {
  // A function with a frame begins: global.get, i32.const, i32.sub, local.tee.
  const frame = instructions[0][0] === 0x23 && instructions[3]?.[0] === 0x22 ? instructions[3] : undefined;
  const words = instructions.map((bytes, nth) => {
    const stream = bytes === frame ? FRAMES : streamOf(bytes, instructions[nth + 1]?.[0]);
    if (!stream) return { bytes, steps: nth === instructions.length - 1 ? [...bytes, FUNCTION_END] : [...bytes] };
    if (nth > 3 && bytes[0] === 0x20 && frame?.length === 2 && bytes[1] === frame[1]) {
      return { bytes, steps: [bytes[0], SAME_FRAME] };
    }
    // A load or a store has its alignment first.
    const fixed = stream === OFFSET ? 2 : 1;
    return { bytes, steps: [...bytes.subarray(0, fixed), OPERAND + stream], stream, operand: bytes.subarray(fixed) };
  });
  return [{ bytes: locals, steps: [...locals] }, ...words];
}

/**
 * Each value and how often it occurs, the commonest first.
 * @template T
 * @param {T[]} values
 */
function tally(values) {
  /** @type {Map<T, number>} */
  const counts = new Map();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

/**
 * Makes the commonest pair of phrases a phrase, again and again, and returns the shortened text.
 * @param {number[]} text
 * @param {number[][]} phrases
 */
function mergePairs(text, phrases) {
  /** @type {(phrase: number) => boolean} */
  const endsFunction = (phrase) =>
    phrases[phrase][0] >= PHRASE ? endsFunction(phrases[phrase][1] - PHRASE) : phrases[phrase].includes(FUNCTION_END);
  while (phrases.length < MOST_PHRASES) {
    const pairs = tally(text.slice(1).map((second, nth) => (text[nth] << 8) | second));
    // No phrase may run on into the next function.
    const [pair, uses] = pairs.find(([pair]) => !endsFunction(pair >> 8)) ?? [0, 0];
    if (uses < LEAST_PAIR_USES) break;
    const [first, second] = [pair >> 8, pair & 255];
    const merged = [];
    for (let nth = 0; nth < text.length; nth++) {
      const isPair = text[nth] === first && text[nth + 1] === second;
      merged.push(isPair ? phrases.length : text[nth]);
      if (isPair) nth++;
    }
    phrases.push([PHRASE + first, PHRASE + second]);
    text = merged;
  }
  return text;
}

/**
 * @param {Uint8Array} wasm
 * @returns `padded` is the module that joining gives: the same, but for the way that its sizes are written.
 */
export function splitCode(wasm) {
  const { head, functions, tail } = readCode(wasm);
  const bodies = functions.flatMap(({ body }) => [...paddedSize(body.length), ...body]);
  const lead = [...head, ...paddedSize(bodies.length + 3), ...paddedSize(functions.length)];
  const padded = Uint8Array.from(lead.concat(bodies, [...tail]));

  const words = functions.flatMap(wordsOf);
  const common = tally(words.map(({ steps }) => String(steps))).filter(([, uses]) => uses >= LEAST_USES);
  const phrases = [[ODDMENT], ...common.map(([steps]) => steps.split(',').map(Number))].slice(0, MOST_PHRASES);
  const numbers = new Map(phrases.map((steps, nth) => [String(steps), nth]));

  /** @type {number[][]} */
  const streams = [lead, ...Array.from({ length: TAIL - 1 }, () => []), [...tail]];
  const text = words.flatMap(({ steps, stream, operand, bytes }) => {
    const number = numbers.get(String(steps));
    if (number && stream && operand) {
      streams[stream].push(operand[0]);
      streams[stream + 1].push(...operand.subarray(1));
    }
    if (number) return number;
    // A long jump table takes several.
    return Array.from({ length: Math.ceil(bytes.length / 255) }, (_, nth) => {
      const piece = bytes.subarray(255 * nth, 255 * (nth + 1));
      streams[ODDMENTS].push(piece.length, ...piece);
      return 0;
    });
  });
  streams[PHRASES] = mergePairs(text, phrases);

  let at = 0;
  const starts = streams.map(({ length }) => (at += length) - length);
  return {
    streams: streams.map((bytes) => Uint8Array.from(bytes)),
    layout: { starts, phrases, length: padded.length },
    padded,
  };
}

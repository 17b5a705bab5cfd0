// A module's code gzips about 12% smaller when each kind of operand is kept in a stream of its own.

/**
 * The streams of an opcode's operands, one hex digit each from the right. The digit 8 stands for the opcodes' own stream.
 * An opcode that is missing here costs only compression, because splitting and joining misread it alike.
 * @param {number} opcode
 */
function operandStreams(opcode) {
  if (opcode === 0x20) return 1; // local.get
  if (opcode === 0x21 || opcode === 0x22) return 2; // local.set, local.tee
  if (opcode === 0x41 || opcode === 0x42) return 3; // constants
  if (opcode >= 0x28 && opcode <= 0x3e) return 0x48; // loads and stores: alignment, offset
  if (opcode === 0x0c || opcode === 0x0d) return 5; // branches
  return opcode === 0x10 || opcode === 0xfd ? 8 : 0; // call, SIMD
}

/**
 * Walks through code, telling `take` which stream each byte belongs to. `take` returns that byte.
 * @param {number} start
 * @param {number} end
 * @param {(index: number, stream: number) => number} take
 */
export function walkCode(start, end, take) {
  for (let index = start, pending = 0; index < end; index++) {
    const byte = take(index, pending & 7);
    if (!pending) pending = operandStreams(byte);
    // An operand ends with a byte whose top bit is clear.
    else if (byte < 128) pending >>= 4;
  }
}

/**
 * Restores a module whose code was split.
 * @param {Uint8Array} split
 * @param {number[]} bounds where each stream starts, and where the last one ends
 */
export function joinStreams(split, bounds) {
  const [joined, cursors] = [split.slice(), [...bounds]];
  walkCode(bounds[0], bounds[bounds.length - 1], (index, stream) => (joined[index] = split[cursors[stream]++]));
  return joined;
}

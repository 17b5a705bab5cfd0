// Just enough of the wasm binary format for packing and for the size report.
const HEADER_BYTES = 8;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

/**
 * @param {Uint8Array} bytes
 * @param {number} at
 */
function reader(bytes, at) {
  const number = () => {
    let value = 0;
    for (let shift = 0; shift === 0 || bytes[at - 1] >= 128; shift += 7) value |= (bytes[at++] & 127) << shift;
    return value;
  };
  /** Steps over a length and that many bytes, and returns where those start and end. */
  const span = () => {
    const length = number();
    return [at, (at += length)];
  };
  /** @param {number} wanted */
  const section = (wanted) => {
    while (at < bytes.length) {
      const [id, bounds] = [number(), span()];
      if (id === wanted) return bounds;
    }
    throw new Error(`The module has no section ${wanted}.`);
  };
  /** @param {number} count */
  const skip = (count) => (at += count);
  return { number, span, section, skip, at: () => at };
}

/**
 * Where the code starts and ends.
 * @param {Uint8Array} wasm
 */
const findCode = (wasm) => reader(wasm, HEADER_BYTES).section(CODE_SECTION);

/**
 * Steps over an instruction's operands. One that is misread costs only compression, as every byte is kept.
 * @param {ReturnType<typeof reader>} code
 * @param {number} opcode
 */
function skipOperands({ number, skip }, opcode) {
  const isIn = (/** @type {number} */ first, /** @type {number} */ last, value = opcode) =>
    value >= first && value <= last;
  let numbers = 0;
  if (isIn(0x02, 0x04) || isIn(0x0c, 0x0d) || isIn(0x20, 0x26) || isIn(0x3f, 0x42)) numbers = 1;
  else if ([0x10, 0xd0, 0xd2].includes(opcode)) numbers = 1;
  else if (isIn(0x28, 0x3e) || opcode === 0x11 || opcode === 0x1c) numbers = 2;
  else if (opcode === 0x0e)
    numbers = number() + 1; // br_table
  else if (isIn(0x43, 0x44))
    skip(opcode === 0x43 ? 4 : 8); // floats
  else if (opcode === 0xfc)
    numbers = { 10: 2, 11: 1, 15: 1, 16: 1, 17: 1 }[number()] ?? 0; // memory and tables
  else if (opcode === 0xfd) {
    const simd = number();
    if (isIn(12, 13, simd)) skip(16);
    if (isIn(0, 11, simd) || isIn(84, 93, simd)) numbers += 2; // an address
    if (isIn(21, 34, simd) || isIn(84, 91, simd)) numbers += 1; // a lane
  }
  while (numbers--) number();
}

/**
 * A module's functions, and the sections before and after them.
 * @param {Uint8Array} wasm
 */
export function readCode(wasm) {
  const sections = reader(wasm, HEADER_BYTES);
  while (wasm[sections.at()] !== CODE_SECTION) sections.section(wasm[sections.at()]);
  const head = wasm.subarray(0, sections.at() + 1);
  const [start, end] = findCode(wasm);
  const bodies = reader(wasm, start);
  const functions = Array.from({ length: bodies.number() }, () => {
    const body = wasm.subarray(...bodies.span());
    const code = reader(body, 0);
    for (let numbers = 2 * code.number(); numbers; numbers--) code.number();
    const locals = body.subarray(0, code.at());
    const instructions = [];
    while (code.at() < body.length) {
      const first = code.skip(1) - 1;
      skipOperands(code, body[first]);
      instructions.push(body.subarray(first, code.at()));
    }
    return { body, locals, instructions };
  });
  return { head, functions, tail: wasm.subarray(end) };
}

/**
 * Each function's name and size, in a module that still has its names.
 * @param {Buffer<ArrayBuffer>} wasm
 * @returns {[string, number][]}
 */
export function functionSizes(wasm) {
  const module = new WebAssembly.Module(wasm);
  const nameBytes = Buffer.from(WebAssembly.Module.customSections(module, 'name')[0]);
  const names = reader(nameBytes, reader(nameBytes, 0).section(FUNCTION_NAMES)[0]);
  const nameOf = new Map(
    Array.from({ length: names.number() }, () => [names.number(), String(nameBytes.subarray(...names.span()))]),
  );
  const imported = WebAssembly.Module.imports(module).filter(({ kind }) => kind === 'function').length;
  const code = reader(wasm, findCode(wasm)[0]);
  return Array.from({ length: code.number() }, (_, index) => {
    const [start, end] = code.span();
    return [nameOf.get(imported + index) ?? '?', end - start];
  });
}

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
  return { number, span, section };
}

/**
 * Where the code starts and ends.
 * @param {Uint8Array} wasm
 */
export const findCode = (wasm) => reader(wasm, HEADER_BYTES).section(CODE_SECTION);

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

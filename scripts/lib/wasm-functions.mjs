// As much of WebAssembly's binary format as it takes to read a module's functions and name them.

const HEADER_BYTES = 8;
const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const FUNCTION_NAMES = 1;

class Reader {
  #rest;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.#rest = bytes;
  }

  get done() {
    return this.#rest.length === 0;
  }

  /** Seven bits to a byte, the lowest first. @returns {number} */
  number() {
    const byte = this.#take(1).readUInt8();
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** Bytes that follow their count. */
  sized() {
    return this.#take(this.number());
  }

  /** @param {number} count */
  #take(count) {
    const taken = this.#rest.subarray(0, count);
    this.#rest = this.#rest.subarray(count);
    return taken;
  }
}

/** @param {number} value @returns {number[]} */
const number = (value) => (value < 128 ? [value] : [128 + (value % 128), ...number(value >> 7)]);
/** @param {number[]} bytes */
const sized = (bytes) => [...number(bytes.length), ...bytes];
/** @param {string} words */
const text = (words) => sized([...Buffer.from(words)]);

/** The code of each function that a module defines. @param {Buffer} wasm */
export function functionBodies(wasm) {
  const sections = new Reader(wasm.subarray(HEADER_BYTES));
  while (!sections.done) {
    const id = sections.number();
    const section = new Reader(sections.sized());
    if (id === CODE_SECTION) return Array.from({ length: section.number() }, () => section.sized());
  }
  return [];
}

/**
 * A module that had no names, with one for each of its functionBodies().
 * @param {Buffer<ArrayBuffer>} wasm @param {string[]} names
 */
export function withFunctionNames(wasm, names) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
  const first = imports.filter(({ kind }) => kind === 'function').length;
  const entries = names.flatMap((name, index) => [...number(first + index), ...text(name)]);
  const table = [...number(names.length), ...entries];
  const section = [...text('name'), FUNCTION_NAMES, ...sized(table)];
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...sized(section)])]);
}

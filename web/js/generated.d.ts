// Modules that scripts/lib/bundle.mjs supplies.

/** Emscripten's script for the wasm. */
declare module 'halftwist:glue' {
  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<unknown>;
}

/** What the element must know before the wasm arrives, read out of the wasm at build time. */
declare module 'halftwist:registry' {
  export const figures: Record<string, { wide: number; narrow: number; params: string[] }>;
  export const roles: { name: string; light: number; dark: number }[];
  /** In bytes, of any one value, action or file. */
  export const longestInput: number;
}

declare module '*.woff2' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

declare module '*.css' {
  const text: string;
  export default text;
}

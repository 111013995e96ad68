import type { MainModule } from './bindings.js';

/** An instance of a subject's wasm. SDL looks for its canvas in `canvas`. */
export type Module = MainModule & { canvas?: HTMLCanvasElement };

/** Emscripten's script for one subject's wasm. */
export type Glue = (options: {
  instantiateWasm(
    imports: WebAssembly.Imports,
    receive: (instance: WebAssembly.Instance) => void,
  ): void;
}) => Promise<Module>;

/** The glue would copy a string a character at a time, and a parameter can have a million. */
export function utf8(text: string): Uint8Array {
  return new TextEncoder().encode(text);
}

/** A fresh instance, with a memory of its own. */
export function instantiate(glue: Glue, code: WebAssembly.Module): Promise<Module> {
  return new Promise((resolve, reject) => {
    glue({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive).catch(reject);
      },
    }).then(resolve, reject);
  });
}

import { instantiate, type Module } from './module.ts';
import { readBytes } from './platform.ts';

/** The one wasm instance that all figures share, and its replacement if it ever traps. */
export class Engine {
  readonly code: WebAssembly.Module;
  /** Each is called when a fresh instance has taken the place of one that trapped. */
  readonly onRestart = new Set<() => void>();
  #module: Module | undefined;
  #restarted: Promise<void> = Promise.resolve();

  constructor(code: WebAssembly.Module, module: Module) {
    this.code = code;
    this.#module = module;
  }

  get alive(): boolean {
    return this.#module !== undefined;
  }

  /** Resolves once there is an instance to call. */
  get ready(): Promise<void> {
    return this.#restarted;
  }

  /**
   * The module returns its errors as values, so anything thrown from inside has left its memory in
   * an unknown state. `use` must therefore do nothing that can throw but call the module.
   */
  call<Answer>(use: (module: Module) => Answer): Answer {
    if (!this.#module)
      throw new Error('Halftwist is restarting after a fault. Try again in a moment.');
    try {
      return use(this.#module);
    } catch (cause) {
      this.#module = undefined;
      this.#restarted = this.#restart();
      throw new Error('Halftwist ran out of memory or met a fault of its own, and has restarted.', {
        cause,
      });
    }
  }

  async #restart(): Promise<void> {
    this.#module = await instantiate(this.code);
    for (const listener of [...this.onRestart]) if (this.alive) listener();
  }
}

let loading: Promise<Engine> | undefined;

/** A host that answers every unknown path with its front page fails only at compiling. */
async function fetchCode(): Promise<WebAssembly.Module> {
  const url = new URL('./halftwist.wasm', import.meta.url);
  try {
    return await WebAssembly.compile(await readBytes(url));
  } catch (cause) {
    throw new Error(`Halftwist could not load ${url}: ${(cause as Error).message}.`, { cause });
  }
}

/** The shared engine. A first caller that already holds the wasm may pass it, to save the request. */
export function loadEngine(wasm?: BufferSource): Promise<Engine> {
  loading ??= (async () => {
    const code = await (wasm ? WebAssembly.compile(wasm) : fetchCode());
    return new Engine(code, await instantiate(code));
  })().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

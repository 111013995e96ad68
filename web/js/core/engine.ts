import files, { type Files } from 'halftwist:files';
import { SaidError } from './error.ts';
import { importer } from './importer.ts';
import { ENGLISH, type Language } from './language.ts';
import { type Glue, instantiate, type Module } from './module.ts';
import { readBytes } from './platform.ts';
import { translatorFor } from './translator.ts';

/** The one wasm instance that a subject's figures share, and its replacement if it ever traps. */
export class Engine {
  readonly files: Files;
  readonly glue: Glue;
  readonly code: WebAssembly.Module;
  /** Each is called when a fresh instance has taken the place of one that trapped. */
  readonly onRestart = new Set<() => void>();
  #module: Module | undefined;
  #spoken = ENGLISH;
  #restarted: Promise<void> = Promise.resolve();

  constructor(own: Files, glue: Glue, code: WebAssembly.Module, module: Module) {
    this.files = own;
    this.glue = glue;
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
   * an unknown state. `use` must therefore do nothing that can throw but call the module, whose
   * texts are then in `language`.
   */
  call<Answer>(use: (module: Module) => Answer, language: Language = ENGLISH): Answer {
    if (!this.#module)
      throw new SaidError(
        language.say('Halftwist is restarting after a fault. Try again in a moment.'),
      );
    try {
      if (language !== this.#spoken) this.#module.speak(translatorFor(language));
      this.#spoken = language;
      return use(this.#module);
    } catch (cause) {
      this.#module = undefined;
      this.#spoken = ENGLISH;
      this.#restarted = this.#restart();
      const words = language.say(
        'Halftwist ran out of memory or met a fault of its own, and has restarted.',
      );
      throw new SaidError(words, { cause });
    }
  }

  async #restart(): Promise<void> {
    this.#module = await instantiate(this.glue, this.code);
    for (const listener of [...this.onRestart]) if (this.alive) listener();
  }
}

/** A host that answers every unknown path with its front page fails only at compiling. */
async function fetchCode(url: URL): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await readBytes(url));
  } catch (cause) {
    throw new Error(`Halftwist could not load ${url}: ${(cause as Error).message}.`, { cause });
  }
}

const sources = new Map(
  Object.entries(files).map(([subject, own]) => [
    subject,
    { own, importGlue: importer(own.importGlue) },
  ]),
);
const loading = new Map<string, Promise<Engine>>();

async function makeEngine(subject: string, wasm?: BufferSource): Promise<Engine> {
  const source = sources.get(subject);
  if (!source) throw new Error(`This file does not hold the ${subject} figures.`);
  const [{ default: glue }, code] = await Promise.all([
    source.importGlue(),
    wasm ? WebAssembly.compile(wasm) : fetchCode(source.own.wasm()),
  ]);
  return new Engine(source.own, glue, code, await instantiate(glue, code));
}

/**
 * A subject's engine, ready to call. Any can refuse an unknown figure or a damaged link, so with no
 * subject it is one that has been asked for already, or else the first. A first caller that holds
 * the wasm may pass it, to save the request.
 */
export async function loadEngine(subject?: string, wasm?: BufferSource): Promise<Engine> {
  const chosen = subject ?? ([...loading.keys(), ...sources.keys()][0] as string);
  const coming =
    loading.get(chosen) ??
    makeEngine(chosen, wasm).catch((error) => {
      loading.delete(chosen);
      throw error;
    });
  loading.set(chosen, coming);
  const engine = await coming;
  await engine.ready;
  return engine;
}

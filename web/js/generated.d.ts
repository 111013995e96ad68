// Modules that scripts/lib/bundle.mjs supplies.

/** Each subject's files. A single file knows only its own subject. */
declare module 'halftwist:files' {
  export interface Files {
    importGlue(): Promise<{ default: import('./core/module.ts').Glue }>;
    wasm(): URL;
    /** The script of a single file. */
    offline(): URL;
    worker(): URL;
    startWorker(): Worker;
  }
  const files: Record<string, Files>;
  export default files;
}

/** Emscripten's script for halftwist-robot.wasm. */
declare module 'halftwist:glue/robot' {
  const glue: import('./core/module.ts').Glue;
  export default glue;
}

/** Every figure's schema, as JSON. */
declare module 'halftwist:schemas' {
  const json: string;
  export default json;
}

/** The catalogues that we ship, by their language. A single file carries its own, and has none. */
declare module 'halftwist:catalogues' {
  const catalogues: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export default catalogues;
}

/** Every text that a reader can meet, by its id. */
declare module 'halftwist:english' {
  const english: Record<string, string>;
  export default english;
}

/** The places of each English template, by its id without plural forms. */
declare module 'halftwist:places' {
  const places: Record<string, string>;
  export default places;
}

/** What the element must know before the wasm arrives, read out of the wasm at build time. */
declare module 'halftwist:registry' {
  /**
   * `needs` has a bit for each right: drive, orbit, seek and edit, from the lowest. Any one will do,
   * and 0 asks for none. `stacked` is how much of the narrow height goes with a panel, and `thin`
   * is all the height that a thin panel needs.
   */
  export type PartEntry = [
    name: string,
    where: 'panel' | 'bar' | 'transport' | 'more' | 'caption',
    needs: number,
    stacked?: number,
    thin?: number,
  ];
  export interface Entry {
    subject?: string;
    /** The parameter that a `<pre>` child fills. */
    content?: string | null;
    toy?: boolean;
    wide: number;
    narrow: number;
    params: string[];
    parts?: PartEntry[];
  }
  export const figures: Record<string, Entry>;
  export const roles: { name: string; light: number; dark: number; mono: number }[];
  /** In bytes, of any one value, action or file. */
  export const longestInput: number;
}

declare module '*.woff2' {
  const base64: string;
  export default base64;
}

declare module '*.css' {
  const text: string;
  export default text;
}

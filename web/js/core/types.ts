// The shapes of the public interface.

/** A parameter's value. Anything but a string is written out: an array becomes a list with commas. */
export type Value = string | number | bigint | boolean | readonly (string | number)[];
export type Params = Readonly<Record<string, Value | undefined>>;

/** What is true at a step. Each figure's facts are listed in the reference. */
// biome-ignore lint/suspicious/noExplicitAny: the figure, which is chosen at run time, decides the shape
export type Facts = Record<string, any>;

export interface Table {
  header: string[];
  rows: string[][];
}

/** A moment that matters, as shown on the scrubber. */
export interface Mark {
  step: number;
  label: string;
}

export interface RunOptions {
  /** Stops the work, and rejects the promise. A later `run` goes on from where it stopped. */
  signal?: AbortSignal;
  /** Told the share of the work that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /**
   * At most this many workers: one a core by default, and never over four a core. With 0, the
   * calling thread works in slices.
   */
  workers?: number;
}

export interface SvgOptions {
  width?: number;
  theme?: 'light' | 'dark';
}

export interface ParamSchema {
  name: string;
  label: string;
  help: string;
  kind: 'choice' | 'whole' | 'number' | 'seed' | 'flag' | 'text' | 'lines';
  default: string;
  /** How the default depends on other parameters, if it does. */
  rule?: string;
  min?: number;
  max?: number;
  choices?: string[];
}

export interface FigureSchema {
  id: string;
  title: string;
  summary: string;
  kind: 'replay' | 'toy' | 'experiment';
  /** The actions of its own that `act` takes. */
  actions: string;
  /** Of the picture, in CSS pixels. */
  height: { wide: number; narrow: number };
  params: ParamSchema[];
  presets: string[];
}

/** An open figure. The element has all of these members too. */
export interface Figure {
  /** The timeline runs from 0 to this. */
  readonly steps: number;
  /** Setting it seeks, within the timeline. */
  step: number;
  readonly facts: Facts;
  readonly caption: string;
  /** The present state, with no history, as a short string that is safe in a URL. */
  readonly link: string;
  /** Every parameter as resolved, in the form that `open` and attributes take. */
  readonly params: Record<string, string>;
  readonly table: Table;
  readonly marks: Mark[];
  /** Does what a reader does. A refused action throws a FigureError, and changes nothing. */
  act(text: string): void;
  /** Returns whether there was anything to undo. */
  undo(): boolean;
  redo(): boolean;
  /** Finishes the figure's long computation. */
  run(options?: RunOptions): Promise<void>;
  toSVG(options?: SvgOptions): string;
  close(): void;
}

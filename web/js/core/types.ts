// The shapes of the public interface.

import type { FigureTypes } from './figure-types.ts';
import type { Facts, Given, Params } from './values.ts';

export type { Value } from './values.ts';
export type { Facts, FigureTypes, Params };

/** Templates by their ids, as `halftwist messages` prints them. */
export type Messages = Readonly<Record<string, string>>;

/** The language of a figure's texts. It is no part of a link. */
export interface LanguageOptions {
  /** A tag such as `de`. It chooses plurals, numbers and, if we ship one, a catalogue. */
  readonly lang?: string;
  /** A catalogue of your own, whole or in part. */
  readonly messages?: Messages;
}

/** A figure's own parameters and facts if its id is known when compiling, and else any. */
export type ParamsOf<Id> = Id extends keyof FigureTypes
  ? Readonly<FigureTypes[Id]['params'] & { step?: Given } & LanguageOptions>
  : Readonly<Record<string, Given | Messages>> & LanguageOptions;
export type FactsOf<Id> = Id extends keyof FigureTypes ? FigureTypes[Id]['facts'] : Facts;

export interface Table {
  header: string[];
  rows: string[][];
}

/** A moment that matters, as shown on the scrubber. */
export interface Mark {
  step: number;
  /** Its kind, such as `contradiction`. Unlike the label, it is never reworded. */
  id: string;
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

/** `mono` is black on white, with hatching and dashes in place of colours. */
export type Theme = 'light' | 'dark' | 'mono';

export interface SvgOptions {
  width?: number;
  /** Of the picture and its caption together. By default, what they need. */
  height?: number;
  theme?: Theme;
  /** In place of the theme's, such as `{ upright: '#005f73' }`. A wash follows its strong colour. */
  colours?: Readonly<Record<string, string>>;
  /** Text to set under the picture. */
  caption?: string;
}

/** A panel or a control, as `only` and `hide` name it. */
export interface PartSchema {
  name: string;
  kind: 'panel' | 'control';
  label: string;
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
  /** What it takes besides its choices, such as "an edge word". */
  also?: string;
}

export interface ActionSchema {
  /** Empty for the action that takes whatever begins with no verb, such as a word of moves. */
  verb: string;
  /** What follows the verb, such as `<piece> <cell>`. */
  takes: string;
  meaning: string;
  /** Every figure has the player's, and on a page the element's. */
  owner: 'figure' | 'player' | 'element';
}

export interface FactSchema {
  name: string;
  /** In TypeScript. */
  type: string;
  meaning: string;
  /** It is there only with some parameters. */
  optional: boolean;
}

export interface FigureSchema {
  id: string;
  title: string;
  summary: string;
  kind: 'replay' | 'toy' | 'experiment';
  /** The actions of its own that `act` takes, in words. */
  actions: string;
  /** All its actions, one by one. */
  verbs: ActionSchema[];
  /** Of the picture, in CSS pixels. */
  height: { wide: number; narrow: number };
  params: ParamSchema[];
  parts: PartSchema[];
  /** The parameter that an element's `<pre>` child fills. */
  content: string | null;
  /** Their labels, and their ids in the same order. `preset` takes either. */
  presets: string[];
  presetIds: string[];
  facts: FactSchema[];
}

/** An open figure. The element has all of these members too. */
export interface Figure<OwnFacts = Facts> {
  /** The timeline runs from 0 to this. */
  readonly steps: number;
  /** Setting it seeks, within the timeline. */
  step: number;
  readonly facts: OwnFacts;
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
  /** A row for each step of a replay, or the results of an experiment. */
  toCSV(options?: CsvOptions): string;
  close(): void;
}

export interface CsvOptions {
  /** The author's caption at a step, in place of ours. */
  caption?: (step: number, facts: Facts) => string | undefined;
}

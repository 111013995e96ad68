// The shapes of what passes to and from web/bindings, most of it as JSON.

export interface State {
  figure: string;
  title: string;
  step: number;
  steps: number;
  /** Counts the rebuilds of the model. */
  generation: number;
  /** Counts the changes to the parameters. */
  changes: number;
  /** What of the reader’s the latest action replaced, as a sentence, or nothing. */
  notice: string;
  canUndo: boolean;
  canRedo: boolean;
}

export interface JobState {
  tasks: number;
  /** It is short, so a page starts it unasked. */
  eager: boolean;
  share: number;
  finished: boolean;
}

export interface Update {
  finished: boolean;
  share: number;
  report: Float64Array;
}

export interface Moment {
  step: number;
  /** How far the move from the step before has come, from 0 to 1. */
  progress: number;
}

/** Says an English template, with its values as JSON, unless the catalogue lacks it. */
export type Translator = (english: string, fillings: string) => string | undefined;

/** One frame of a recorded replay. */
export interface Shot extends Moment {
  seconds: number;
}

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

export interface FrameSettings {
  width: number;
  height: number;
  ratio: number;
  coarsePointer: boolean;
  reducedMotion: boolean;
  palette: number[];
  /** An index into full, compact, none. */
  controls: number;
  moreOpen: boolean;
  tableShown: boolean;
  jobRunning: boolean;
  /** Each one's id, and then its label. */
  tools: string[];
}

/** A control that the shell has laid out. */
export interface Twin {
  kind:
    | 'button'
    | 'checkbox'
    | 'radio'
    | 'select'
    | 'range'
    | 'progress'
    | 'text'
    | 'lines'
    | 'words';
  label: string;
  action: string;
  value: string;
  enabled: boolean;
  param: string;
  help: string;
  /** What it shows: for a text field, the help below it, and for a range, what is spoken. */
  text: string;
  rect: [x: number, y: number, width: number, height: number];
  range?: [min: number, max: number, step: number];
  options?: [value: string, label: string][];
}

export interface FrameReport {
  moving: boolean;
  playing: boolean;
  step: number;
  stageHeight: number;
  moreHeight: number;
  cursor: string;
  /** Null stands for the twin that had the same place in the frame before. */
  twins: (Twin | null)[];
  /** The two parts of the caption. */
  lead: string;
  body: string;
  tooltip: string;
  /** The picture, where there is no WebGL to draw it. */
  svg: string;
}

export interface Moment {
  step: number;
  /** How far the move from the step before has come, from 0 to 1. */
  progress: number;
}

/** One frame of a recorded replay. */
export interface Shot extends Moment {
  seconds: number;
}

/** Writes a glyph's coverage into that box of GL's active texture. */
export type GlyphPainter = (
  left: number,
  top: number,
  width: number,
  height: number,
  character: number,
  bold: boolean,
  em: number,
  x: number,
  baseline: number,
) => void;

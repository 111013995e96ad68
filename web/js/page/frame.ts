// What the page tells the shell before a frame, and what the shell answers.

export interface FrameSettings {
  width: number;
  height: number;
  ratio: number;
  coarsePointer: boolean;
  reducedMotion: boolean;
  palette: number[];
  /** These three are the Layout's. */
  parts: string[];
  twoRows: boolean;
  compact: boolean;
  folds: boolean;
  /** A sum of `RIGHTS`. */
  rights: number;
  /** The reader has left the markup's state. It is asked only where a Reset is on offer. */
  changed: boolean;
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

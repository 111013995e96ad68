// The facade of web/bindings. Functions that return a string return JSON, unless they say otherwise.
import createModule from 'halftwist:glue';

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

/** The glue would copy a string a character at a time, and a parameter can have a million. */
export type Utf8 = Uint8Array;

export function utf8(text: string): Utf8 {
  return new TextEncoder().encode(text);
}

export interface Module {
  figures(): string;
  roles(): string;
  longestInput(): number;
  /** The message that refuses a name, and suggests the nearest. Not JSON. */
  unknownName(what: string, typed: string, known: string[]): string;
  /** A step as a number, from its text. */
  parseStep(typed: string): string;

  /** These three begin a labour, and return its handle. A figure takes one action at a time. */
  open(figure: string, namesAndValues: Utf8[]): number;
  openLink(link: Utf8): number;
  openMemento(memento: Utf8): number;
  act(handle: number, action: Utf8): number;
  /** Works for about that long, and returns the outcome, or '' if there is more to do. */
  advance(labour: number, milliseconds: number): string;
  abandon(labour: number): void;

  close(handle: number): void;
  seek(handle: number, step: number): void;
  state(handle: number): string;
  facts(handle: number): string;
  caption(handle: number): string;
  params(handle: number): string;
  table(handle: number): string;
  marks(handle: number): string;
  /** Not JSON. */
  link(handle: number): string;
  /** Without the results of a job. */
  bareLink(handle: number): string;
  memento(handle: number, mostBytes: number): string;
  /** Not JSON. */
  svg(handle: number, width: number, dark: boolean): string;
  svgHeight(handle: number, width: number): number;

  job(handle: number): string;
  /** A task that is neither finished nor taken, or −1. */
  claimTask(handle: number): number;
  releaseTasks(handle: number): void;
  startTask(handle: number, task: number): void;
  advanceTask(handle: number, milliseconds: number): Update;
  absorb(handle: number, task: number, update: Update): void;

  /** Where SDL looks for its canvas. */
  canvas?: HTMLCanvasElement;
  specialHTMLTargets: Record<string, unknown>;
  startGraphics(paintGlyph: GlyphPainter): boolean;
  longestSide(): number;
  warmUpGraphics(): void;
  stopGraphics(): void;
  /** The settings hold for the frames that follow. */
  configure(handle: number, settings: FrameSettings): void;
  frame(handle: number, seconds: number): string;
  /** `what` is an index into move, press, release, leave. Returns an action or nothing, not JSON. */
  pointer(handle: number, what: number, x: number, y: number): string;
  /** Draws the picture alone, as `svg` has it, or returns it as SVG. Not JSON. */
  still(
    handle: number,
    width: number,
    height: number,
    ratio: number,
    palette: number[],
    moment: Moment,
    asSvg: boolean,
  ): string;
  /** The replay as a list of Shots. */
  film(handle: number, mostShots: number): string;
  /** The Stage::Hold at a place in the shell's pixels. */
  holdAt(handle: number, x: number, y: number): number;
  takesKey(handle: number, key: string): boolean;
  key(handle: number, key: string): string;
  blur(handle: number): void;
  setPlaying(handle: number, playing: boolean): void;
  setSpeed(handle: number, speed: number): void;
  stepBy(handle: number, direction: number): void;
  scrub(handle: number, step: number): void;
}

/** A fresh instance, with a memory of its own. */
export function instantiate(code: WebAssembly.Module): Promise<Module> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, receive) {
        WebAssembly.instantiate(code, imports).then(receive).catch(reject);
      },
    }).then((module) => resolve(module as Module), reject);
  });
}

// TypeScript bindings for emscripten-generated code.  Automatically generated at compile time.
declare namespace RuntimeExports {
    let specialHTMLTargets: any;
}
interface WasmModule {
}

type EmbindString = ArrayBuffer|Uint8Array|Uint8ClampedArray|Int8Array|string;
interface EmbindModule {
  speak(translator: import('./shapes.ts').Translator | undefined): void;
  warmUpGraphics(): void;
  stopGraphics(): void;
  startGraphics(paintGlyph: import('../page/fonts.ts').GlyphPainter): boolean;
  useTypeface(typeface: import('../page/typeface.ts').Typeface | undefined): void;
  longestSide(): number;
  configure(handle: number, settings: import('../page/frame.ts').FrameSettings): void;
  blur(handle: number): void;
  setPlaying(handle: number, playing: boolean): void;
  stepBy(handle: number, direction: number): void;
  scrub(handle: number, step: number): void;
  abandon(pausable: number): void;
  longestInput(): number;
  close(handle: number): void;
  beginStep(handle: number, joined: boolean): void;
  endStep(handle: number): void;
  seek(handle: number, step: number): void;
  claimTask(handle: number): number;
  releaseTasks(handle: number): void;
  startTask(handle: number, task: number): void;
  absorb(handle: number, task: number, update: import('./shapes.ts').Update): void;
  holdAt(handle: number, x: number, y: number): number;
  svgHeight(handle: number, width: number): number;
  setSpeed(handle: number, speed: number): void;
  advanceTask(handle: number, milliseconds: number): import('./shapes.ts').Update;
  frame(handle: number, seconds: number): string;
  still(handle: number, width: number, height: number, ratio: number, palette: number[], moment: import('./shapes.ts').Moment, asSvg: boolean): string;
  pointer(handle: number, what: number, x: number, y: number): string;
  takesKey(handle: number, key: EmbindString): boolean;
  key(handle: number, key: EmbindString): string;
  open(figure: EmbindString, namesAndValues: EmbindString[]): number;
  openLink(link: EmbindString): number;
  openMemento(memento: EmbindString): number;
  act(handle: number, action: EmbindString): number;
  restore(handle: number, link: EmbindString): number;
  advance(pausable: number, milliseconds: number): string;
  figures(): string;
  roles(): string;
  stepOf(handle: number, typed: EmbindString): string;
  state(handle: number): string;
  facts(handle: number): string;
  caption(handle: number): string;
  reportAt(handle: number, step: number): string;
  link(handle: number): string;
  bareLink(handle: number): string;
  memento(handle: number, maxBytes: number): string;
  params(handle: number): string;
  table(handle: number): string;
  marks(handle: number): string;
  svg(handle: number, width: number, height: number, palette: number[], caption: EmbindString): string;
  job(handle: number): string;
  film(handle: number, maxShots: number): string;
  unknownName(what: EmbindString, typed: EmbindString, known: EmbindString[]): string;
}

export type MainModule = WasmModule & typeof RuntimeExports & EmbindModule;
export default function MainModuleFactory (options?: unknown): Promise<MainModule>;

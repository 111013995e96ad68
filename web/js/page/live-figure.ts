import type { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import type { Display } from './display.ts';
import type { GlCanvas } from './gl-canvas.ts';
import type { Typeface } from './typeface.ts';

/** A figure on a page, as its reader's input, its tools and Share know it. */
export interface LiveFigure {
  readonly host: HTMLElement;
  readonly session: Session;
  readonly display: Display;
  readonly glCanvas: GlCanvas;
  readonly typeface: Typeface;
  /** What is said of this step, in the author's words if there are any. */
  readonly caption: string;
  /** Its session is open, and its module is up. */
  readonly usable: boolean;
  readonly playing: boolean;

  setPlaying(playing: boolean): void;
  setSpeed(speed: number): void;
  stepBy(direction: number): void;
  seek(step: number): void;
  /** Carries out an action, and throws if it is refused. */
  act(text: string): void;
  acting(text: string): Sliced;
  blur(): void;
  /** Tells a screen reader the caption. */
  speakCaption(): void;

  /** Has it drawn again. */
  invalidate(): void;
  /** Has it drawn again, and tells the page. */
  changed(): void;
  /** Shows what the work throws as a refusal. */
  attempt(work: () => void): void;
  refuse(error: Error): void;
  clearFault(): void;
}

import type { Session } from '../core/session.ts';
import { finish, type Sliced } from '../core/slices.ts';
import { isOn } from './attributes.ts';
import type { LastCue } from './cue.ts';
import type { LiveFigure } from './live-figure.ts';
import { Memory } from './memory.ts';

/** How a figure came to stand where it does. */
export interface Story {
  /** The figure as the markup opened it. */
  home: { link: string; params: string; step: number };
  memory: Memory;
  /** The author's `step` attribute. A script's seek is not one. */
  homeStep?: string;
  /** The latest change was the reader's, or a script's: not a scene's, and not a reset. */
  touched?: boolean;
  lastCue?: LastCue;
  /** The latest scene, even if the reader has changed the figure since. */
  scene?: string;
  /** Nothing but scenes has changed the figure since the latest step of Undo began. */
  amongScenes?: boolean;
}

export function storyOf(host: HTMLElement, session: Session): Story {
  const { link, params, step } = session;
  return { home: { link, params: JSON.stringify(params), step }, memory: new Memory(host) };
}

/** Where a figure stands in relation to its markup, its cues and its reader. */
export class Standing {
  story: Story;
  /** Stops the cue that is under way, if there is one. */
  cancelCue: (() => void) | undefined;

  readonly #live: LiveFigure;
  /** `changed` is read at every frame, and a room can be megabytes of text. */
  #compared: { session: Session; changes: number; differs: boolean } | undefined;

  constructor(live: LiveFigure, story: Story, closing: AbortSignal) {
    this.#live = live;
    this.story = story;
    const leave = () => {
      this.interrupt();
      this.remember();
    };
    addEventListener('pagehide', leave, { signal: closing });
    closing.addEventListener('abort', leave);
    // A phone may discard a tab that is out of sight without another word.
    document.addEventListener('visibilitychange', () => this.remember(), { signal: closing });
  }

  get changed(): boolean {
    const { session, host, usable } = this.#live;
    if (!this.story.touched || !usable) return false;
    if (this.#paramsDiffer) return true;
    const { share, eager } = session.job;
    const hasOwnResults = share > 0 && !eager && !isOn(host, 'run') && !host.hasAttribute('link');
    return hasOwnResults || session.step !== this.#homeStep;
  }

  /** Returns whether a cue was under way. The figure stays as far as that had come. */
  interrupt(): boolean {
    const cancel = this.cancelCue;
    if (!cancel) return false;
    this.story.lastCue = undefined;
    cancel();
    return true;
  }

  /** A reader or a script has changed the figure. */
  touch(): void {
    this.interrupt();
    Object.assign(this.story, { touched: true, lastCue: undefined, amongScenes: false });
  }

  /** Carries out a reader's action, or a script's. */
  *acting(text: string): Sliced {
    const live = this.#live;
    const word = String(text).trim().toLowerCase();
    if (word === 'save-table') return yield* live.acting(text);
    // To take a cue back is also to stop the replay that it began.
    if (word === 'undo' && this.story.lastCue) live.setPlaying(false);
    this.interrupt();
    yield* live.acting(text);
    this.touch();
  }

  act(text: string): void {
    finish(this.acting(text));
  }

  /** Returns whether there was anything to undo, or to redo. */
  travel(way: 'undo' | 'redo'): boolean {
    // A cue is a step of Undo only once it has ended.
    if (way === 'undo' && this.interrupt()) this.#live.setPlaying(false);
    const { canUndo, canRedo } = this.#live.session.state;
    const can = way === 'undo' ? canUndo : canRedo;
    if (can) this.act(way);
    return can;
  }

  /** For a script. Its pause leaves the figure where a cue may have put it. */
  setPlaying(playing: boolean): void {
    if (playing) this.touch();
    else this.interrupt();
    this.#live.setPlaying(playing);
  }

  /** What a scene has displaced stays as it was saved. */
  remember(): void {
    const { memory, touched, scene } = this.story;
    if (this.changed) memory.save(this.#live.session, scene);
    else if (touched && this.#live.usable) memory.forget();
  }

  /** Tells the page of a reader's action, and returns whether it may go ahead. */
  report(action: string, cancelable = false): boolean {
    const init = { detail: { action }, bubbles: true, composed: true, cancelable };
    return this.#live.host.dispatchEvent(new CustomEvent('figureaction', init));
  }

  get #paramsDiffer(): boolean {
    const { session } = this.#live;
    const { changes } = session.state;
    if (this.#compared?.session !== session || this.#compared.changes !== changes) {
      const differs = JSON.stringify(session.params) !== this.story.home.params;
      this.#compared = { session, changes, differs };
    }
    return this.#compared.differs;
  }

  get #homeStep(): number {
    const { home, homeStep } = this.story;
    try {
      return homeStep === undefined ? home.step : this.#live.session.stepOf(homeStep);
    } catch {
      return home.step;
    }
  }
}

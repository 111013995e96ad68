import { longestInput } from '../core/limits.ts';
import type { Sliced } from '../core/slices.ts';
import { PageControls } from './controls.ts';
import { Drafts } from './drafts.ts';
import type { Twin } from './frame.ts';
import type { LiveFigure } from './live-figure.ts';
import type { ShadowTree } from './shadow-tree.ts';
import type { Standing } from './standing.ts';
import type { WorkQueue } from './work-queue.ts';

/** Those of the page's controls that change the figure, and do not merely show or share it. */
const TRANSPORT = ['play', 'back', 'next', 'seek', 'job'];

/**
 * Carries out what a reader does. A refusal is shown, not thrown. What an input means depends on
 * the figure, so while a model is being built it waits, unread, for its turn.
 */
export class Reader {
  readonly controls: PageControls;
  readonly drafts = new Drafts();

  readonly #live: LiveFigure;
  readonly #standing: Standing;
  readonly #queue: WorkQueue;
  #pressed = false;

  constructor(live: LiveFigure, standing: Standing, tree: ShadowTree, queue: WorkQueue) {
    this.#live = live;
    this.#standing = standing;
    this.#queue = queue;
    this.controls = new PageControls(live, tree);
  }

  /** An action of the figure's or, if it begins with @, of the page's. */
  command(action: string): void {
    this.#obey(this.#commanding(action));
  }

  /** `value` is left out for a button. */
  use(twin: Twin, value?: string): void {
    const { action, rect } = twin;
    if (action === '@seek' && this.#pressed && this.#live.usable) {
      this.command(`@seek ${this.controls.pulledToMark(Number(value), rect[2])}`);
    } else if (value === undefined) {
      this.command(action);
    } else if (action.startsWith('@') || action === 'preset') {
      this.command(`${action} ${value}`);
    } else if (value === twin.value && this.drafts.textIn(twin) !== undefined) {
      // Back at the figure's own value. To set it again would reset the values that follow it.
      this.drafts.drop(action);
      this.#live.clearFault();
      this.#live.invalidate();
    } else {
      this.#obey(this.#editing(twin, value));
    }
  }

  /** `what` is a shell::Pointer, and the place is in the shell's pixels. */
  point(what: number, x: number, y: number): void {
    if (what > 0) this.#pressed = what === 1;
    this.#obey(this.#pointing(what, x, y));
  }

  /** Returns whether the figure uses the key. */
  key(key: string): boolean {
    const { session } = this.#live;
    let used = false;
    this.#live.attempt(() => {
      const plays = key === ' ' && session.steps > 0;
      used = plays || session.call((module, handle) => module.takesKey(handle, key));
    });
    if (used) this.#obey(this.#keying(key));
    return used;
  }

  /** Has the text that fields hold refused anew, in the figure's present language. */
  *retryingDrafts(): Sliced {
    yield* this.#guarded(this.#resubmitting());
  }

  #obey(input: Sliced): void {
    this.#queue.addInput(this.#guarded(input));
  }

  *#guarded(input: Sliced): Sliced {
    try {
      if (this.#live.usable) yield* input;
    } catch (error) {
      this.#live.refuse(error as Error);
    }
    this.#live.invalidate();
  }

  *#commanding(action: string): Sliced {
    const live = this.#live;
    const [, verb, value = ''] = /^@(\S+) ?(.*)/.exec(action) ?? [];
    const before = live.caption;
    if (verb) this.#usePageControl(verb, value);
    else if (this.#standing.report(action, true)) yield* this.#standing.acting(action);
    // A caption is spoken for a reader’s own step. In play it would never stop talking.
    if (!live.playing && (live.caption !== before || verb === 'play')) live.speakCaption();
  }

  #usePageControl(verb: string, value: string): void {
    const live = this.#live;
    const { session } = live;
    const standing = this.#standing;
    const isAction = TRANSPORT.includes(verb);
    if (isAction) standing.touch();
    Promise.resolve(this.controls.obey(verb, value)).catch((error) => live.refuse(error));
    if (verb === 'job') standing.report(session.runner.running ? 'run' : 'stop');
    else if (isAction) standing.report(live.playing ? 'play' : `step ${session.step}`);
  }

  /** An edit may supply what another field's text was refused for, such as the legend of a room. */
  *#editing({ kind, action, value: over }: Twin, value: string): Sliced {
    if (kind === 'text' || kind === 'lines') yield* this.#submitting(action, value, over);
    else yield* this.#commanding(`${action} ${value}`);
    yield* this.#resubmitting();
  }

  *#resubmitting(): Sliced {
    let refusal: unknown;
    for (const [field, text] of this.drafts.shown) {
      try {
        yield* this.#submitting(field, text);
      } catch (error) {
        refusal ??= error;
      }
    }
    if (refusal) throw refusal;
  }

  *#submitting(action: string, text: string, over?: string): Sliced {
    try {
      yield* this.#commanding(`${action} ${text}`);
      this.drafts.drop(action);
      this.#live.clearFault();
    } catch (error) {
      if (text.length <= longestInput) this.drafts.keep(action, text, error as Error, over);
      throw error;
    }
  }

  *#pointing(what: number, x: number, y: number): Sliced {
    const action = this.#live.session.call((module, handle) => module.pointer(handle, what, x, y));
    if (action) yield* this.#commanding(action);
  }

  *#keying(key: string): Sliced {
    const { session, display } = this.#live;
    const { step } = session;
    const press = (name: string): { handled: boolean; action: string; cursor: string } =>
      JSON.parse(session.call((module, handle) => module.key(handle, name)));
    const answer = press(key);
    // The cursor is the picture's, and so is the Enter that will follow.
    if (answer.cursor && display.stage.matches('.frame:focus-within *'))
      display.stage.focus({ preventScroll: true });
    const action = !answer.handled && key === ' ' ? '@play' : answer.action;
    if (action) yield* this.#commanding(action);
    else if (session.step === step) display.speak(answer.cursor);
    else {
      this.#standing.touch();
      this.#live.speakCaption();
      this.#standing.report(`step ${session.step}`);
    }
    // A caption says nothing of the edges, but the cursor is still on the one that has changed.
    if (/^(edge|glue|flip|set shift) /.test(action)) display.speak(press('').cursor);
    this.#live.changed();
  }
}

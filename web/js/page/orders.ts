import { FigureError } from '../core/error.ts';
import type { Sliced } from '../core/slices.ts';
import { type Order, SLIDE_SECONDS, slidTo } from './cue.ts';
import type { Presenter } from './presenter.ts';

/** Sliced work that may also wait, by yielding a promise that never rejects. Frames go on meanwhile. */
// biome-ignore lint/suspicious/noConfusingVoidType: a bare `yield` is a pause, as in Sliced.
export type Paced = Generator<void | Promise<unknown>, void>;

/** A replay stands still out of sight. After this long, the orders that wait for it go on. */
const UNSEEN_MILLISECONDS = 1000;

const nextFrame = () => new Promise(requestAnimationFrame);

/** What each of one cue's orders does to a figure. */
export class Orders {
  readonly #presenter: Presenter;
  readonly #signal: AbortSignal;
  readonly #isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  readonly #isScene: boolean;
  /** The values on the screen, while no frame and no order has replaced them. A slide starts there. */
  #onShow: Record<string, string>;

  /** A cue that is repeated slides from the markup's values, so that there is something to see. */
  constructor(presenter: Presenter, signal: AbortSignal, isScene: boolean, isRepeat: boolean) {
    this.#presenter = presenter;
    this.#signal = signal;
    this.#isScene = isScene;
    this.#onShow = isRepeat ? {} : presenter.session.params;
  }

  /** An order that was `skipped` goes straight to its outcome. */
  *obeying(order: Order, { skipped, isLast }: { skipped: boolean; isLast: boolean }): Paced {
    if (order.kind === 'action') yield* this.#acting(order.text);
    else if (order.kind === 'run') yield* this.#running();
    else if (order.kind === 'step') yield* this.#seeking(order.to);
    else if (order.kind === 'slide')
      yield* this.#sliding(order.param, order.to, skipped || this.#isCalm);
    else if (order.kind === 'play') {
      if (skipped || (this.#isCalm && this.#isScene)) yield* this.#seeking('end');
      else yield* this.#playing(isLast);
    }
  }

  *#acting(text: string): Sliced {
    const [verb, param = ''] = text.toLowerCase().split(/\s+/);
    if (verb === 'preset') this.#onShow = {};
    if (verb === 'set') delete this.#onShow[param];
    yield* this.#presenter.acting(text);
  }

  *#waiting(promise: Promise<unknown>): Paced {
    let failure: Error | undefined;
    this.#onShow = {};
    yield promise.catch((error) => {
      failure = error;
    });
    if (failure && failure.name !== 'AbortError') throw failure;
  }

  /** The job is the figure's and not the cue's, so it outlasts a cue that a reader's seek cancels. */
  *#running(): Paced {
    const { session } = this.#presenter;
    if (session.job.finished) return;
    this.#presenter.setRunning(true);
    yield* this.#waiting(session.run({ signal: this.#signal }));
  }

  /** A job that is under way, or starts unasked, may be making the timeline. */
  *#awaitingTimeline(): Paced {
    const { job, runner } = this.#presenter.session;
    if (job.eager || runner.running) yield* this.#running();
  }

  *#seeking(to: string): Paced {
    const { session } = this.#presenter;
    const isThere = /^\d+$/.test(to) && Number(to) <= session.steps;
    if (!isThere) yield* this.#awaitingTimeline();
    this.#presenter.seek(session.stepOf(to));
  }

  *#playing(isLast: boolean): Paced {
    const presenter = this.#presenter;
    if (presenter.session.steps === 0) yield* this.#running();
    presenter.setPlaying(true);
    if (isLast) return;
    for (let seen = performance.now(); presenter.playing; ) {
      yield* this.#waiting(nextFrame());
      if (presenter.visible) seen = performance.now();
      else if (performance.now() - seen > UNSEEN_MILLISECONDS)
        presenter.seek(presenter.session.steps);
    }
  }

  *#sliding(param: string, to: number, cut: boolean): Paced {
    const presenter = this.#presenter;
    const from = Number(this.#onShow[param] ?? presenter.session.params[param]);
    // A wrong parameter or end is refused now, and not after seconds of sliding.
    yield* presenter.acting(`set ${param} ${to}`);
    if (cut || from === to || Number.isNaN(from)) return;
    const began = performance.now();
    for (let share = 0; share < 1; ) {
      const value = slidTo(from, to, share);
      if (!(yield* this.#trying(param, value))) yield* this.#trying(param, Math.round(value));
      yield* this.#waiting(nextFrame());
      share = (performance.now() - began) / (1000 * SLIDE_SECONDS);
    }
    yield* presenter.acting(`set ${param} ${to}`);
  }

  /** Not every value on the way need be one that the parameter takes. */
  *#trying(param: string, value: number): Sliced<boolean> {
    try {
      yield* this.#presenter.acting(`set ${param} ${value}`);
      return true;
    } catch (error) {
      if (error instanceof FigureError) return false;
      throw error;
    }
  }
}

// Carries a cue out. This is fetched when a page first gives one.
import { FigureError } from '../core/error.ts';
import { bounded } from '../core/limits.ts';
import { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import { isOn } from './attributes.ts';
import type { Cue } from './cue.ts';
import { type Order, parseCue, wrongOrder } from './cue.ts';
import { Orders, type Paced } from './orders.ts';
import type { Presenter } from './presenter.ts';
import type { WorkQueue } from './work-queue.ts';

/** One cue, from the moment at which it takes the figure over until it ends or is cancelled. */
class Performance {
  readonly #presenter: Presenter;
  readonly #queue: WorkQueue;
  readonly #cue: Cue;
  readonly #orders: Order[];
  readonly #earlier: Order[];
  readonly #ended = new AbortController();
  readonly #whole: Paced;
  #stretch: Sliced | undefined;

  constructor(presenter: Presenter, queue: WorkQueue, cue: Cue) {
    this.#presenter = presenter;
    this.#queue = queue;
    this.#cue = cue;
    const { language } = presenter.session;
    this.#orders = parseCue(bounded(cue.text ?? '', 'cue', language), language);
    this.#earlier = cue.earlier?.flatMap((text) => parseCue(text, language)) ?? [];
    this.#whole = this.#performing();
  }

  /** No frame is drawn while the queue has work, so each stretch between two waits is seen whole. */
  async give(): Promise<boolean> {
    const { signal } = this.#ended;
    const cancelled = new Promise((resolve) => signal.addEventListener('abort', resolve));
    while (!signal.aborted) {
      const next: { wait?: Promise<unknown> } = {};
      this.#stretch = this.#untilWait(next);
      if (!(await this.#queue.add(this.#stretch))) break;
      if (!next.wait) return true;
      await Promise.race([next.wait, cancelled]);
    }
    return false;
  }

  *#untilWait(next: { wait?: Promise<unknown> }): Sliced {
    for (let turn = this.#whole.next(); !turn.done; turn = this.#whole.next()) {
      if (turn.value) {
        next.wait = turn.value;
        return;
      }
      yield;
    }
  }

  readonly #cancel = (): void => {
    if (this.#stretch) this.#queue.cancel(this.#stretch);
    this.#whole.return();
    this.#end();
  };

  #end(): void {
    const presenter = this.#presenter;
    presenter.standing.cancelCue = undefined;
    this.#ended.abort();
    presenter.attempt(() => presenter.session.endStep());
  }

  *#performing(): Paced {
    const presenter = this.#presenter;
    const { standing, session } = presenter;
    const { text, isScene, isArrival } = this.#cue;
    // The reader has come back to the scene in which they left off, and to what they made of it.
    if (isArrival && standing.story.touched && standing.story.scene === text) return;
    // Undo should lead to what the reader had, and not to half of a cue or to the scene before.
    const joined = standing.interrupt() || Boolean(isScene && standing.story.amongScenes);
    standing.remember();
    const before = {
      parked: presenter.park(),
      playing: presenter.playing,
      running: session.runner.running,
    };
    standing.cancelCue = this.#cancel;
    session.beginStep(joined);
    try {
      yield* this.#obeying();
    } catch (error) {
      if (error instanceof FigureError) {
        // Undo would not do: it would lose what the reader could redo.
        const { engine, language } = session;
        const restored = yield* Session.openingMemento(engine, before.parked.memento, language);
        this.#end();
        presenter.show(restored, before.parked);
        if (before.running) presenter.setRunning(true);
        if (before.playing) presenter.setPlaying(true);
        presenter.configure();
      } else this.#end();
      throw error;
    }
    this.#end();
    if (!isScene) presenter.speakCaption();
  }

  *#obeying(): Paced {
    const presenter = this.#presenter;
    const { session, host } = presenter;
    const { story } = presenter.standing;
    const { text, source, isScene = false } = this.#cue;
    // Earlier scenes are gone through again, unless the figure stands where the last one left it.
    const last = this.#cue.earlier?.at(-1);
    const catchesUp = last !== undefined && story.lastCue?.text !== last;
    const isRepeat = !isScene && story.lastCue?.text === text;
    const orders = new Orders(presenter, this.#ended.signal, isScene, isRepeat);

    story.touched = text !== undefined && !isScene;
    story.amongScenes = isScene;
    story.lastCue = undefined;
    if (isScene) story.scene = text;
    presenter.setPlaying(false);
    if (catchesUp || this.#orders[0]?.kind !== 'keep') yield* presenter.goingHome();
    if (text === undefined) {
      if (!isScene) {
        story.memory.forget();
        presenter.reader.drafts.replace([]);
        presenter.clearFault();
      }
      if (isOn(host, 'autoplay')) presenter.autoplay(true);
      return;
    }

    const obeyAll = function* (some: Order[], skipped: boolean): Paced {
      for (const order of some) {
        try {
          yield* orders.obeying(order, { skipped, isLast: order === some.at(-1) });
        } catch (error) {
          throw error instanceof FigureError
            ? wrongOrder(order.text, error, session.language)
            : error;
        }
      }
    };
    if (catchesUp) yield* obeyAll(this.#earlier, true);
    story.lastCue = { text, source, from: session.link };
    yield* obeyAll(this.#orders, false);
  }
}

/** Resolves to whether the cue came to its end. A refusal is shown in the figure, and thrown. */
export async function perform(presenter: Presenter, queue: WorkQueue, cue: Cue): Promise<boolean> {
  try {
    return await new Performance(presenter, queue, cue).give();
  } catch (error) {
    presenter.refuse(error as Error);
    throw error;
  }
}

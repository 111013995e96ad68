// The frames of a GIF, planned before any is drawn. It is done in a session of its own.
import { FigureError } from '../core/error.ts';
import { breathe } from '../core/platform.ts';
import type { Session } from '../core/session.ts';
import type { Shot } from '../core/shapes.ts';
import { unhurried } from '../core/slices.ts';
import { type Order, SLIDE_SECONDS, slidTo } from '../page/cue.ts';

const MOST_FRAMES = 300;
const SLIDE_FRAMES = 64;
/** How long a state stays before an order cuts to another. */
const PAUSE_SECONDS = 0.5;

export interface Frame extends Shot {
  /** The state to draw. Frames between which no parameter changes have the same. */
  link: string;
  caption: string | undefined;
}

export class Storyboard {
  readonly #session: Session;
  readonly #caption: () => string | undefined;
  readonly #signal: AbortSignal | undefined;
  readonly #frames: Frame[] = [];

  /** It moves `session` about. `caption` answers for wherever that stands. */
  constructor(session: Session, caption: () => string | undefined, signal?: AbortSignal) {
    this.#session = session;
    this.#caption = caption;
    this.#signal = signal;
  }

  /** Too many frames are thinned out evenly, which hurries them. The first and the last stay. */
  get frames(): Frame[] {
    return spread(this.#frames, MOST_FRAMES);
  }

  /** As on a page, orders that take no time are not seen one by one. */
  async obey(orders: Order[]): Promise<void> {
    const session = this.#session;
    await this.#settle();
    const opening = { link: session.link, frame: this.#present(PAUSE_SECONDS) };
    for (const order of orders) {
      this.#signal?.throwIfAborted();
      if (order.kind === 'action') await this.#act(order.text);
      else if (order.kind === 'run') await this.#run();
      else if (order.kind === 'step') session.step = session.stepOf(order.to);
      else if (order.kind === 'slide') await this.#slide(order.param, order.to);
      else if (order.kind === 'play') await this.#play();
    }
    // A cue with no motion of its own is shown as a before and an after.
    if (this.#frames.length === 0 && session.link !== opening.link)
      this.#frames.push(opening.frame);
    this.#frames.push(this.#present(PAUSE_SECONDS));
  }

  #present(seconds: number): Frame {
    const { link, step } = this.#session;
    return { link, step, progress: 1, seconds, caption: this.#caption() };
  }

  #run(): Promise<void> {
    return this.#session.run({ signal: this.#signal });
  }

  /** Does what a page would do unasked. */
  async #settle(): Promise<void> {
    if (this.#session.job.eager) await this.#run();
  }

  async #act(action: string): Promise<void> {
    if (/^stop$/i.test(action)) return;
    const asksForJob = await unhurried(this.#session.acting(action));
    await (asksForJob ? this.#run() : this.#settle());
  }

  /** From the present step, or from the start if that is the last. */
  async #play(): Promise<void> {
    const session = this.#session;
    if (session.steps === 0) await this.#run();
    const { link, step, steps } = session;
    const from = step < steps ? step : 0;
    session.step = from;
    this.#frames.push({ ...this.#present(PAUSE_SECONDS), link });
    const most = Math.ceil(
      Math.min((MOST_FRAMES * steps) / (steps - from || 1), 100 * MOST_FRAMES),
    );
    const film = session.call((module, handle) => module.film(handle, Math.max(most, 2)));
    for (const shot of (JSON.parse(film) as Shot[]).filter((one) => one.step > from)) {
      session.step = shot.step;
      this.#frames.push({ ...shot, link, caption: this.#caption() });
      await breathe();
    }
  }

  async #slide(param: string, to: number): Promise<void> {
    const from = Number(this.#session.params[param]);
    for (let index = 0; index < SLIDE_FRAMES && from !== to; index++) {
      this.#signal?.throwIfAborted();
      const value = slidTo(from, to, index / SLIDE_FRAMES);
      if (!(await this.#try(param, value))) await this.#try(param, Math.round(value));
      this.#frames.push(this.#present(SLIDE_SECONDS / SLIDE_FRAMES));
      await breathe();
    }
    await this.#act(`set ${param} ${to}`);
  }

  /** Not every value on the way need be one that the parameter takes. */
  async #try(param: string, value: number): Promise<boolean> {
    try {
      await this.#act(`set ${param} ${value}`);
      return true;
    } catch (error) {
      if (error instanceof FigureError) return false;
      throw error;
    }
  }
}

/** At most `count`: the first, the last, and others evenly between them. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  const stride = (items.length - 1) / (count - 1);
  return Array.from({ length: count }, (_, i) => items[Math.round(i * stride)] as Item);
}

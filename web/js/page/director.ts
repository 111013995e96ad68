import type { Sliced } from '../core/slices.ts';
import { isOn, type Request, requestOf } from './attributes.ts';
import type { Chores } from './chores.ts';
import type { Frame } from './frame.ts';
import type { Runtime } from './runtime.ts';
import type { Parked, View } from './view.ts';

/** Makes the figure show what the element's markup says. */
export class Director {
  view: View | undefined;

  readonly #host: HTMLElement;
  readonly #frame: Frame;
  readonly #chores: Chores;
  /** What the markup said when it was last obeyed. */
  #obeyed = { request: '', link: '', step: null as string | null, autoplay: false, run: false };
  /** The chore that is building a model, and the request that it answers. */
  #building: { chore: Sliced; request: string } | undefined;
  /** The reader's state, kept in case the element comes back. */
  #parked: Parked | undefined;
  /** The `step` that a script last sought. Unlike an author's, it gives way to a new link's own. */
  #sought: string | undefined;

  constructor(host: HTMLElement, frame: Frame, chores: Chores) {
    this.#host = host;
    this.#frame = frame;
    this.#chores = chores;
  }

  /** Follows a change of the markup. A build that it has overtaken is given up. */
  update(runtime: Runtime): void {
    const building = this.#building;
    if (building && building.request !== JSON.stringify(requestOf(this.#host)))
      this.#chores.cancel(building.chore);
    const chore: Sliced = this.#obeying(runtime, () => chore);
    void this.#chores.add(chore);
  }

  /** Has `step` obeyed even if it is unchanged, since a reader may have moved on. */
  seekAfresh(byScript: boolean): void {
    this.#obeyed.step = null;
    this.#sought = byScript ? (this.#host.getAttribute('step') ?? undefined) : undefined;
  }

  /** The same for `link`. */
  openAfresh(): void {
    this.#obeyed.request = this.#obeyed.link = '';
  }

  /** Closes the figure, but keeps what the reader has made of it. */
  park(): void {
    this.#chores.abandon();
    if (this.view?.usable) this.#parked = this.view.park();
    this.close();
  }

  close(): void {
    this.#chores.abandon();
    this.view?.close();
    this.view = undefined;
  }

  /** The markup is read when its turn comes, so changes that were overtaken cost nothing. */
  *#obeying(runtime: Runtime, chore: () => Sliced): Sliced {
    const { message } = this.#frame;
    this.#frame.followTheme();
    const request = requestOf(this.#host);
    const text = JSON.stringify(request);
    const changed = text !== this.#obeyed.request;
    const parked = changed ? undefined : this.#parked;
    // Any other fault, such as a restart of the module, may have passed.
    const isBad = !changed && message.faultIn('request')?.name === 'FigureError';
    const opening = changed || (!this.view && (parked !== undefined || !isBad));

    let refusal: Error | undefined;
    try {
      this.#building = { chore: chore(), request: text };
      if (opening) yield* this.#opening(runtime, request, parked);
    } catch (error) {
      refusal = error as Error;
    } finally {
      this.#building = undefined;
    }
    this.#obeyed.request = text;
    runtime.advise(this.#host, request.link ? this.view?.figure : request.figure);
    if (refusal) {
      message.refuse('request', refusal);
      return;
    }
    if (opening && !isBad) message.set('request', undefined);

    const { view } = this;
    view?.attempt(() => this.#followOptions(view, opening, parked !== undefined));
    if (!opening) return;
    yield;
    view?.draw();
  }

  *#opening(runtime: Runtime, request: Request, parked: Parked | undefined): Sliced {
    const session = yield* runtime.opening(request, parked?.memento);
    this.view ??= runtime.view(this.#host, this.#frame, this.#chores, session);
    this.view.show(session, parked);
    this.#parked = undefined;
  }

  #followOptions(view: View, opened: boolean, resumed: boolean): void {
    const host = this.#host;
    const was = this.#obeyed;
    const link = host.getAttribute('link') ?? '';
    if (link && link !== was.link && was.step === this.#sought) host.removeAttribute('step');
    const step = host.getAttribute('step');
    const [autoplay, run] = [isOn(host, 'autoplay'), isOn(host, 'run')];
    this.#obeyed = { request: was.request, link, step, autoplay, run };

    const fresh = opened && !resumed;
    const refusal = step !== null && (fresh || step !== was.step) ? view.seekTo(step) : undefined;
    if (autoplay !== was.autoplay || (fresh && autoplay)) view.autoplay(autoplay);
    if (run !== was.run || (opened && run)) view.setRunning(run);
    view.configure();
    if (refusal) this.#frame.message.refuse('step', refusal);
    else if (fresh || step === null || step !== was.step)
      this.#frame.message.set('step', undefined);
  }
}

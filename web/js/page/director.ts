import type { Language } from '../core/language.ts';
import type { Sliced } from '../core/slices.ts';
import { advise } from './advice.ts';
import { isOn, type Request, requestOf } from './attributes.ts';
import { interpreterOf } from './interpreter.ts';
import { type Parked, Presenter } from './presenter.ts';
import type { ShadowTree } from './shadow-tree.ts';
import type { Studio } from './studio.ts';
import type { WorkQueue } from './work-queue.ts';

/** Makes the figure show what the element's markup says. */
export class Director {
  presenter: Presenter | undefined;

  readonly #studio: Studio;
  readonly #host: HTMLElement;
  readonly #tree: ShadowTree;
  readonly #queue: WorkQueue;
  /** What the markup said when it was last obeyed. */
  #obeyed = { request: '', link: '', step: null as string | null, autoplay: false, run: false };
  #language: Language | undefined;
  /** The work that is building a model, and the request that it answers. */
  #building: { work: Sliced; request: string } | undefined;
  /** The reader's state, kept in case the element comes back. */
  #parked: Parked | undefined;
  /** The `step` that a script last sought. Unlike an author's, it gives way to a new link's own. */
  #sought: string | undefined;

  constructor(studio: Studio, host: HTMLElement, tree: ShadowTree, queue: WorkQueue) {
    this.#studio = studio;
    this.#host = host;
    this.#tree = tree;
    this.#queue = queue;
  }

  /** Follows a change of the markup. A build that it has overtaken is given up. */
  update(): void {
    const building = this.#building;
    if (building && building.request !== JSON.stringify(requestOf(this.#host)))
      this.#queue.cancel(building.work);
    const work: Sliced = this.#obeying(() => work);
    void this.#queue.add(work);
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
    this.#queue.abandon();
    if (this.presenter?.usable) this.#parked = this.presenter.park();
    this.close();
  }

  close(): void {
    this.#queue.abandon();
    this.presenter?.close();
    this.presenter = undefined;
  }

  /** The markup is read when its turn comes, so changes that were overtaken cost nothing. */
  *#obeying(work: () => Sliced): Sliced {
    const { message } = this.#tree;
    this.#tree.followTheme();
    const request = requestOf(this.#host);
    // An open figure keeps its language until the next has come.
    const language = interpreterOf(this.#host).language ?? this.presenter?.session.language;
    // The markup has moved on to another subject, and is obeyed when that has loaded.
    if (!language || !this.#studio.canOpen(request)) return;
    const text = JSON.stringify(request);
    const changed = text !== this.#obeyed.request;
    const parked = changed ? undefined : this.#parked;
    // Any other fault, such as a restart of the module, may have passed.
    const isBad = !changed && message.faultIn('request')?.name === 'FigureError';
    // A refusal is said anew in a new language.
    const opening =
      changed ||
      (isBad && language !== this.#language) ||
      (!this.presenter && (parked !== undefined || !isBad));

    let refusal: Error | undefined;
    try {
      this.#building = { work: work(), request: text };
      if (this.presenter?.usable) yield* this.presenter.translating(language);
      if (opening) yield* this.#opening(request, language, parked);
    } catch (error) {
      refusal = error as Error;
    } finally {
      this.#building = undefined;
    }
    this.#obeyed.request = text;
    this.#language = language;
    advise(this.#host, request.link ? this.presenter?.figure : request.figure);
    if (refusal) {
      message.refuse('request', refusal);
      return;
    }
    if (opening && !isBad) message.set('request', undefined);

    const { presenter } = this;
    presenter?.attempt(() => this.#followOptions(presenter, opening, parked !== undefined));
    if (!opening) return;
    yield;
    presenter?.draw();
  }

  *#opening(request: Request, language: Language, parked: Parked | undefined): Sliced {
    const host = this.#host;
    const [session, setting] = yield* this.#studio.opening(
      host,
      request,
      language,
      parked,
      !this.presenter,
    );
    this.presenter ??= new Presenter(
      this.#studio.animator,
      host,
      this.#tree,
      this.#queue,
      session,
      setting.story,
    );
    this.presenter.show(session, setting);
    this.#parked = undefined;
  }

  #followOptions(presenter: Presenter, opened: boolean, resumed: boolean): void {
    const host = this.#host;
    const was = this.#obeyed;
    const link = host.getAttribute('link') ?? '';
    if (link && link !== was.link && was.step === this.#sought) host.removeAttribute('step');
    const step = host.getAttribute('step');
    const [autoplay, run] = [isOn(host, 'autoplay'), isOn(host, 'run')];
    this.#obeyed = { request: was.request, link, step, autoplay, run };

    const { standing } = presenter;
    const isRecalled = opened && !resumed && standing.story.touched;
    const fresh = opened && !resumed && !isRecalled;
    if (fresh || step !== this.#sought) standing.story.homeStep = step ?? undefined;
    const seeks = step !== null && !isRecalled && (fresh || step !== was.step);
    if (seeks && !fresh) standing.touch();
    const refusal = seeks ? presenter.seekTo(step) : undefined;
    if (!isRecalled && (autoplay !== was.autoplay || (fresh && autoplay)))
      presenter.autoplay(autoplay);
    if (run !== was.run || (opened && run)) presenter.setRunning(run);
    presenter.configure();
    if (refusal) this.#tree.message.refuse('step', refusal);
    else if (fresh || step === null || step !== was.step) this.#tree.message.set('step', undefined);
  }
}

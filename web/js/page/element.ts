import type { Sliced } from '../core/slices.ts';
import type { Facts, Figure, Mark, RunOptions, SvgOptions, Table } from '../core/types.ts';
import { autoplays, controlsOf, entryFor, requestOf } from './attributes.ts';
import { Chores } from './chores.ts';
import { Frame } from './frame.ts';
import type { Runtime } from './runtime.ts';
import type { View } from './view.ts';

/** How near the viewport a figure must come for it to start. */
const NEAR = '400px';

let runtime: Runtime | undefined;

/** On a server there is no HTMLElement, and importing this file must still be harmless. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/**
 * `<half-twist figure="walk">`. Its members need the figure to be open: await `ready` first.
 * It fires `figurechange` when the step or a parameter has changed, and `figureerror`, with the
 * Error as its `detail`, when something is refused.
 */
export class HalfTwistElement extends Base implements Figure {
  readonly #frame = new Frame(this);
  readonly #chores = new Chores((busy) => {
    this.#frame.showBusy(busy);
    this.#view?.wake();
  });
  readonly #mutations = new MutationObserver(() => this.#update());
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: NEAR },
  );

  #view: View | undefined;
  #started: Promise<void> | undefined;
  #fault: Error | undefined;
  /** What the markup said when it was last obeyed. */
  #obeyed = { request: '', step: null as string | null, autoplay: false };
  /** The reader's state, kept in case the element is only being moved. */
  #parked: string | undefined;

  connectedCallback(): void {
    this.#mutations.observe(this, {
      attributes: true,
      childList: true,
      subtree: true,
      characterData: true,
    });
    this.#nearness.observe(this);
    addEventListener('beforeprint', this.#print);
    this.#update();
  }

  disconnectedCallback(): void {
    this.#mutations.disconnect();
    removeEventListener('beforeprint', this.#print);
    if (this.#view) this.#chores.finish();
    this.#parked = this.#view?.usable ? this.#view.session.memento() : this.#parked;
    this.close();
  }

  /**
   * Resolves when the figure shows what its attributes say, and rejects if they are refused.
   * Reading it starts a figure that is still far from the viewport.
   */
  get ready(): Promise<void> {
    return this.#settled().then(() => {
      if (this.#fault) throw this.#fault;
    });
  }

  get steps(): number {
    return this.#open.session.steps;
  }
  get step(): number {
    return this.#open.session.step;
  }
  set step(step: number) {
    // Frameworks set a property in place of an attribute, and before the figure is open.
    if (this.#view) this.#open.seek(step);
    else this.setAttribute('step', String(step));
  }
  get facts(): Facts {
    return this.#open.session.facts;
  }
  get caption(): string {
    return this.#open.session.caption;
  }
  get link(): string {
    return this.#open.session.link;
  }
  set link(link: string) {
    this.#obeyed.request = '';
    this.setAttribute('link', link);
  }
  get params(): Record<string, string> {
    return this.#open.session.params;
  }
  get table(): Table {
    return this.#open.session.table;
  }
  get marks(): Mark[] {
    return this.#open.session.marks;
  }
  /** The id of the figure that is open, if one is. Unlike `ready`, reading it starts nothing. */
  get figureId(): string | undefined {
    return this.#view?.usable ? this.#view.session.state.figure : undefined;
  }
  get playing(): boolean {
    return this.#view?.playing ?? false;
  }

  act(text: string): void {
    this.#open.act(text);
  }
  /** Like `act`, but a large model is built in slices, so the page is never held up. */
  async perform(text: string): Promise<void> {
    if (!this.#view) await this.#settled();
    this.#flush();
    return this.#chores.add(this.#opened.acting(text));
  }
  undo(): boolean {
    return this.#open.session.undo();
  }
  redo(): boolean {
    return this.#open.session.redo();
  }
  play(): void {
    this.#whenOpen((view) => view.setPlaying(true));
  }
  pause(): void {
    if (this.#started) this.#whenOpen((view) => view.setPlaying(false));
  }
  async run(options?: RunOptions): Promise<void> {
    await this.ready;
    return this.#open.session.run(options);
  }
  toSVG(options: SvgOptions = {}): string {
    return this.#open.session.toSVG({ theme: this.#frame.dark ? 'dark' : 'light', ...options });
  }
  /** The picture at this step, at twice its size in pixels. */
  async toPNG(options: SvgOptions = {}): Promise<Blob> {
    await this.ready;
    return this.#open.toPNG(options);
  }

  close(): void {
    this.#nearness.disconnect();
    this.#chores.abandon();
    this.#view?.close();
    this.#view = this.#started = undefined;
  }

  get #open(): View {
    this.#flush();
    this.#chores.finish();
    return this.#opened;
  }

  get #opened(): View {
    if (!this.#view)
      throw this.#fault ?? new Error('This figure is not open yet: await its `ready` first.');
    return this.#view;
  }

  #whenOpen(use: (view: View) => void): void {
    if (this.#view) use(this.#open);
    else void this.#settled().then(() => this.#view && use(this.#view));
  }

  async #settled(): Promise<void> {
    await this.#start();
    for (this.#flush(); this.#chores.busy; this.#flush()) await this.#chores.done;
  }

  #flush(): void {
    if (this.#mutations.takeRecords().length > 0) this.#update();
  }

  /** Never rejects: a failure is shown in the figure's box, and kept for `ready`. */
  #start(): Promise<void> {
    this.#nearness.disconnect();
    this.#started ??= import('./runtime.ts')
      .then(({ loadRuntime }) => loadRuntime())
      .then((loaded) => {
        runtime = loaded;
        if (!this.#view) this.#update();
      })
      .catch((error) => this.#refuse(error));
    return this.#started;
  }

  readonly #print = (): void => {
    void this.#start();
    if (!this.#view) this.#update();
    this.#chores.finish();
    this.#view?.draw();
  };

  #update(): void {
    // Later, so that the page's styles are worked out once for all of its figures.
    queueMicrotask(() => this.#frame.followTheme());
    if (!this.#view) this.#frame.reserve(entryFor(requestOf(this).figure), controlsOf(this));
    if (runtime && this.#started) void this.#chores.add(this.#obeying(runtime));
  }

  /** The markup is read when its turn comes, so changes that were overtaken cost nothing. */
  *#obeying(loaded: Runtime): Sliced {
    this.#frame.followTheme();
    const request = requestOf(this);
    const was = this.#obeyed;
    const now = {
      request: JSON.stringify(request),
      step: this.getAttribute('step'),
      autoplay: autoplays(this),
    };
    const changed = now.request !== was.request;
    const parked = changed ? undefined : this.#parked;
    const opening = changed || !this.#view;
    const obeyed = () => {
      this.#obeyed = now;
      this.#parked = undefined;
    };
    try {
      if (opening) {
        const session = yield* loaded.opening(request, parked);
        this.#view ??= loaded.view(this, this.#frame, this.#chores, session);
        this.#view.show(session);
      }
      obeyed();
      const view = this.#view as View;
      if (opening || now.step !== was.step) this.#fault = undefined;
      if (now.step !== null && (now.step !== was.step || (opening && !parked)))
        view.seekTo(now.step);
      if (now.autoplay !== was.autoplay || (changed && now.autoplay)) view.autoplay(now.autoplay);
      if (opening && this.hasAttribute('run')) view.act('run');
      view.configure();
      if (!opening) return;
      yield;
      view.draw();
    } catch (error) {
      obeyed();
      this.#refuse(error as Error);
    }
  }

  #refuse(error: Error): void {
    this.#fault = error;
    this.#frame.say(error.message);
    this.dispatchEvent(
      new CustomEvent('figureerror', { detail: error, bubbles: true, composed: true }),
    );
  }
}

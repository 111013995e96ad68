import { importer } from '../core/importer.ts';
import { subjectOf } from '../core/subjects.ts';
import type { Facts, Figure, Mark, RunOptions, SvgOptions, Table } from '../core/types.ts';
import { controlsOf, entryFor, isOn, requestOf } from './attributes.ts';
import { Director } from './director.ts';
import { load, loadedRuntime, onLoaded } from './loader.ts';
import type { Cue } from './performance.ts';
import type { Presenter } from './presenter.ts';
import {
  adoptProperties,
  defineProperties,
  reflect,
  reflectFlag,
  type Value,
} from './properties.ts';
import { ShadowTree } from './shadow-tree.ts';
import type { LastCue } from './standing.ts';
import { WorkQueue } from './work-queue.ts';

/** How near the viewport a figure must come for it to start. */
const NEAR = '400px';

const importPerformance = importer(() => import('./performance.ts'));

/** On a server there is no HTMLElement, and importing this file must still be harmless. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/**
 * `<half-twist figure="walk">`. Its members need the figure to be open: await `ready` first.
 * It fires `figurechange` when the step or a parameter has changed, and `figureerror`, with the
 * Error as its `detail`, when something is refused, and `figureaction` for what a reader does.
 * Every attribute can be set as a property too.
 */
export class HalfTwistElement extends Base implements Figure {
  readonly #tree = new ShadowTree(this, () => this.#retry());
  readonly #queue = new WorkQueue((busy) => {
    this.#tree.showBusy(busy);
    this.#presenter?.wake();
  });
  readonly #director = new Director(this, this.#tree, this.#queue);
  readonly #mutations = new MutationObserver(() => this.#update());
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.#start(),
    { rootMargin: NEAR },
  );

  /** The subject that it last asked for. `loading` never rejects. */
  #started: { subject: string | undefined; loading: Promise<void> } | undefined;
  /** The cue that waits for the figure to open. A newer one takes its place. */
  #nextCue: Cue | undefined;

  constructor() {
    super();
    adoptProperties(this);
    this.#mutations.observe(this, {
      attributes: true,
      childList: true,
      subtree: true,
      characterData: true,
    });
  }

  connectedCallback(): void {
    if (!this.#presenter) this.#nearness.observe(this);
    addEventListener('beforeprint', this.#print);
    onLoaded.add(this.#preload);
    this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and nothing has been disturbed.
    queueMicrotask(() => {
      if (this.isConnected) return;
      removeEventListener('beforeprint', this.#print);
      this.#director.park();
      this.close();
    });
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
  /** Vue reads this and `link` before it sets them, so they answer even if no figure is open. */
  get step(): number {
    return this.#current?.usable ? this.#open.session.step : Number(this.getAttribute('step')) || 0;
  }
  set step(step: Value) {
    const isNumber = typeof step === 'number';
    reflect(this, 'step', isNumber ? Math.min(Math.max(Math.trunc(step), 0), 2 ** 31) : step);
    this.#director.seekAfresh(isNumber && this.#presenter !== undefined);
  }
  get facts(): Facts {
    return this.#open.session.facts;
  }
  get caption(): string {
    return this.#open.caption;
  }
  get link(): string {
    return this.#current?.usable ? this.#open.session.link : (this.getAttribute('link') ?? '');
  }
  set link(link: Value) {
    if (link) this.#director.openAfresh();
    reflect(this, 'link', link || null);
  }
  get autoplay(): boolean {
    return isOn(this, 'autoplay');
  }
  set autoplay(wanted: Value) {
    reflectFlag(this, 'autoplay', wanted);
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
    return this.#presenter?.figure;
  }
  get playing(): boolean {
    this.#flush();
    return this.#presenter?.playing ?? false;
  }
  /** Whether the figure has been moved from its markup's state, other than by a scene or autoplay. */
  get changed(): boolean {
    return this.#presenter?.standing.changed ?? false;
  }
  /** The cue that the figure is playing, or that left it where it stands. */
  get lastCue(): LastCue | undefined {
    return this.#presenter?.standing.story.lastCue;
  }

  /**
   * Gives orders, split by `;`, as one step of Undo. Resolves to true once they are carried out, and
   * to false if the cue is cancelled. A wrong order rejects, and leaves the figure as it was.
   */
  cue(text: string, options?: Omit<Cue, 'text'>): Promise<boolean> {
    return this.#give({ ...options, text });
  }
  /** Goes back to what the markup says, as one step of Undo. */
  reset(options?: Pick<Cue, 'isScene'>): Promise<boolean> {
    return this.#give({ ...options });
  }
  act(text: string): void {
    this.#open.standing.act(text);
  }
  /** Like `act`, but a large model is built in slices, so the page is never held up. */
  async perform(text: string): Promise<void> {
    if (!this.#current) await this.#settled();
    this.#flush();
    const done = await this.#queue.add(this.#opened.standing.acting(text));
    if (!done) throw new DOMException('The figure was closed.', 'AbortError');
  }
  undo(): boolean {
    return this.#open.standing.travel('undo');
  }
  redo(): boolean {
    return this.#open.standing.travel('redo');
  }
  play(): void {
    this.#whenOpen((presenter) => presenter.standing.setPlaying(true));
  }
  pause(): void {
    if (this.#started) this.#whenOpen((presenter) => presenter.standing.setPlaying(false));
  }
  /** Called, it finishes the long computation. Set, it is the attribute of the same name. */
  get run(): (options?: RunOptions) => Promise<void> {
    return this.#run;
  }
  set run(wanted: Value) {
    reflectFlag(this, 'run', wanted);
  }
  toSVG(options: SvgOptions = {}): string {
    return this.#open.session.toSVG({ theme: this.#tree.dark ? 'dark' : 'light', ...options });
  }
  /** The picture at this step, at twice its size in pixels. */
  async toPNG(options: SvgOptions = {}): Promise<Blob> {
    await this.ready;
    return this.#open.toPNG(options);
  }

  /** Gives the keys to the picture, if the figure is open. */
  override focus(options?: FocusOptions): void {
    this.#presenter?.display.stage.focus(options);
  }

  close(): void {
    this.#nearness.disconnect();
    onLoaded.delete(this.#retry);
    onLoaded.delete(this.#preload);
    this.#director.close();
    this.#started = this.#nextCue = undefined;
  }

  get #presenter(): Presenter | undefined {
    return this.#director.presenter;
  }

  get #subject(): string | undefined {
    return subjectOf(requestOf(this).figure);
  }

  /** Nothing while the figure on show is waiting to give way to another subject's. */
  get #current(): Presenter | undefined {
    this.#flush();
    return loadedRuntime(this.#started?.subject) && this.#presenter;
  }

  /** Why the figure does not show what its markup says. */
  get #fault(): Error | undefined {
    const { message } = this.#tree;
    return message.faultIn('loading') ?? message.faultIn('request') ?? message.faultIn('step');
  }

  get #open(): Presenter {
    this.#flush();
    this.#queue.finish();
    return this.#opened;
  }

  get #opened(): Presenter {
    const presenter = this.#current;
    if (!presenter)
      throw this.#fault ?? new Error('This figure is not open yet: await its `ready` first.');
    return presenter;
  }

  readonly #run = async (options?: RunOptions): Promise<void> => {
    await this.ready;
    return this.#open.session.run(options);
  };

  async #give(cue: Cue): Promise<boolean> {
    this.#nextCue = cue;
    const [{ perform }] = await Promise.all([importPerformance(), this.#start()]);
    if (this.#nextCue === cue) await this.#settled();
    return this.#nextCue === cue && perform(this.#opened, this.#queue, cue);
  }

  #whenOpen(use: (presenter: Presenter) => void): void {
    if (this.#current) use(this.#open);
    else void this.#settled().then(() => this.#current && use(this.#opened));
  }

  async #settled(): Promise<void> {
    let started: unknown;
    // The markup may turn to another subject meanwhile.
    do {
      const loading = this.#start();
      started = this.#started;
      await loading;
      for (this.#flush(); this.#queue.busy; this.#flush()) await this.#queue.done;
    } while (this.#started && this.#started !== started);
  }

  #flush(): void {
    if (this.#mutations.takeRecords().length > 0) this.#update();
  }

  /** Never rejects: a failure is shown in the figure's box, and kept for `ready`. */
  #start(): Promise<void> {
    this.#nearness.disconnect();
    const subject = this.#subject;
    if (this.#started && this.#started.subject === subject) return this.#started.loading;
    this.#tree.message.set('loading', undefined);
    onLoaded.delete(this.#retry);
    const loading: Promise<void> = load(subject).then(
      () => {
        if (this.#started?.loading === loading) this.#update();
      },
      (error) => {
        if (this.#started?.loading !== loading) return;
        onLoaded.add(this.#retry);
        this.#tree.message.refuse('loading', error);
      },
    );
    this.#started = { subject, loading };
    return loading;
  }

  /**
   * Printing cannot wait for a download, so a figure that is still far off fetches its subject if it
   * has `run`, or once another has started. A failure is shown when it starts itself.
   */
  readonly #preload = (): void => {
    const wanted = isOn(this, 'run') || (this.isConnected && loadedRuntime());
    if (wanted && !this.#started) load(this.#subject).catch(() => {});
  };

  readonly #retry = (): void => {
    this.#started = undefined;
    void this.#start();
  };

  readonly #print = (): void => {
    void this.#start();
    this.#flush();
    if (!this.#presenter) this.#update();
    this.#queue.finish();
    this.#presenter?.print();
  };

  #update(): void {
    // Later, so that the page's styles are worked out once for all of its figures.
    queueMicrotask(() => this.#tree.followTheme());
    if (!this.#presenter) this.#tree.reserve(entryFor(requestOf(this).figure), controlsOf(this));
    if (this.#started) void this.#start();
    else queueMicrotask(this.#preload);
    const runtime = loadedRuntime();
    if (runtime && this.#started) this.#director.update(runtime);
  }
}

defineProperties(HalfTwistElement.prototype);

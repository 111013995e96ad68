import { importer } from '../core/importer.ts';
import type {
  CsvOptions,
  Facts,
  Figure,
  Mark,
  RunOptions,
  SvgOptions,
  Table,
} from '../core/types.ts';
import { controlsOf, entryFor, isOn, requestOf } from './attributes.ts';
import type { Cue, LastCue } from './cue.ts';
import type { Director } from './director.ts';
import { loadedRuntime } from './loader.ts';
import type { Presenter } from './presenter.ts';
import {
  adoptProperties,
  defineProperties,
  reflect,
  reflectFlag,
  type Value,
} from './properties.ts';
import { ShadowTree } from './shadow-tree.ts';
import { Starter } from './starter.ts';
import { WorkQueue } from './work-queue.ts';

const importPerformance = importer(() => import('./performance.ts'));

/** On a server there is no HTMLElement, and importing this file must still be harmless. */
const Base = globalThis.HTMLElement ?? (class {} as typeof HTMLElement);

/**
 * `<half-twist figure="walk">`. Its members need the figure to be open: await `ready` first.
 * It fires `figurechange` when the step or a parameter has changed, `figureaction` for what a
 * reader does, and `figureerror`, with the Error as its `detail`, when something is refused.
 * Every attribute can be set as a property too.
 */
export class HalfTwistElement extends Base implements Figure {
  /** The address of a catalogue of texts, which lies over any that we ship for the nearest `lang`. */
  declare messages: string | null | undefined;

  readonly #tree: ShadowTree = new ShadowTree(this, () => this.#starter.retry());
  readonly #starter = new Starter(this, this.#tree, () => this.#update());
  readonly #queue = new WorkQueue((busy) => {
    this.#tree.showBusy(busy);
    this.#presenter?.wake();
  });
  readonly #mutations = new MutationObserver(() => this.#update());
  /** It comes with the runtime. */
  #director: Director | undefined;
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
    this.#starter.watch(this.#presenter !== undefined);
    addEventListener('beforeprint', this.#print);
    this.#update();
  }

  disconnectedCallback(): void {
    // An element that is only being moved is back by then, and nothing has been disturbed.
    queueMicrotask(() => {
      if (this.isConnected) return;
      removeEventListener('beforeprint', this.#print);
      this.#director?.park();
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
    this.#director?.seekAfresh(isNumber && this.#presenter !== undefined);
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
    if (link) this.#director?.openAfresh();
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
    if (this.#starter.started) this.#whenOpen((presenter) => presenter.standing.setPlaying(false));
  }
  /** Called, it finishes the long computation. Set, it is the attribute of the same name. */
  get run(): (options?: RunOptions) => Promise<void> {
    return this.#run;
  }
  set run(wanted: Value) {
    reflectFlag(this, 'run', wanted);
  }
  toSVG(options: SvgOptions = {}): string {
    return this.#open.toSVG(options);
  }
  toCSV(options: CsvOptions = {}): string {
    return this.#open.toCSV(options);
  }
  /** The picture at this step: with a `height`, in exactly those pixels, and else at twice its size. */
  async toPNG(options: SvgOptions = {}): Promise<Blob> {
    await this.ready;
    return this.#open.toPNG(options);
  }

  /** Gives the keys to the picture, if the figure is open. */
  override focus(options?: FocusOptions): void {
    this.#presenter?.display.stage.focus(options);
  }

  close(): void {
    this.#director?.close();
    this.#starter.stop();
    this.#nextCue = undefined;
  }

  get #presenter(): Presenter | undefined {
    return this.#director?.presenter;
  }

  /** Nothing while the figure on show is waiting to give way to another subject's. */
  get #current(): Presenter | undefined {
    this.#flush();
    return loadedRuntime(this.#starter.started?.subject) && this.#presenter;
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
    return this.#open.run(options);
  };

  async #give(cue: Cue): Promise<boolean> {
    this.#nextCue = cue;
    const [{ perform }] = await Promise.all([importPerformance(), this.#starter.start()]);
    if (this.#nextCue === cue) await this.#settled();
    return this.#nextCue === cue && perform(this.#opened, this.#queue, cue);
  }

  #whenOpen(use: (presenter: Presenter) => void): void {
    if (this.#current) use(this.#open);
    else void this.#settled().then(() => this.#current && use(this.#opened));
  }

  async #settled(): Promise<void> {
    let started: unknown;
    // The markup may turn to another subject or language meanwhile.
    do {
      const loading = this.#starter.start();
      started = this.#starter.started;
      await loading;
      for (this.#flush(); this.#queue.busy; this.#flush()) await this.#queue.done;
    } while (this.#starter.started && this.#starter.started !== started);
  }

  #flush(): void {
    if (this.#mutations.takeRecords().length > 0) this.#update();
  }

  readonly #print = (): void => {
    void this.#starter.start();
    this.#flush();
    if (!this.#presenter) this.#update();
    this.#queue.finish();
    this.#presenter?.print();
  };

  #update(): void {
    // Later, so that the page's styles are worked out once for all of its figures.
    queueMicrotask(() => this.#tree.followTheme());
    if (!this.#presenter) this.#tree.reserve(entryFor(requestOf(this).figure), controlsOf(this));
    this.#starter.follow();
    const runtime = loadedRuntime();
    if (!runtime || !this.#starter.started) return;
    this.#director ??= runtime.director(this, this.#tree, this.#queue);
    this.#director.update();
  }
}

defineProperties(HalfTwistElement.prototype);

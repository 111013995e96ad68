import { csvOf } from '../core/csv.ts';
import { SaidError } from '../core/error.ts';
import type { Language } from '../core/language.ts';
import { bounded } from '../core/limits.ts';
import type { Module } from '../core/module.ts';
import { checkedStep, Session } from '../core/session.ts';
import { finish, type Sliced } from '../core/slices.ts';
import type { CsvOptions, RunOptions, SvgOptions } from '../core/types.ts';
import type { Animator } from './animator.ts';
import { controlsOf, entryFor, isOn } from './attributes.ts';
import { authored, authoredCSV } from './authored.ts';
import { authorCaption } from './caption.ts';
import { Display } from './display.ts';
import { download } from './dom.ts';
import type { Drafts } from './drafts.ts';
import type { FrameReport } from './frame.ts';
import type { GlCanvas } from './gl-canvas.ts';
import { JobKeeper } from './job-keeper.ts';
import { listenToKeys } from './keys.ts';
import { langOf } from './lang.ts';
import type { LiveFigure } from './live-figure.ts';
import { Notice } from './notice.ts';
import { listenToPointers } from './pointers.ts';
import { addPrints } from './print.ts';
import { Reader } from './reader.ts';
import { Refusals } from './refusals.ts';
import { SettingsSender } from './settings.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { Sight } from './sight.ts';
import { Standing, type Story } from './standing.ts';
import { Typeface } from './typeface.ts';
import type { WorkQueue } from './work-queue.ts';

/** A mark's id, which a job may have yet to reach. */
const MARK = /^\s*[a-z][\w-]*\s*$/i;

/** What goes with a session onto the page. */
export interface Setting {
  story: Story;
  moreOpen?: boolean;
  drafts?: Drafts['all'];
}

/** What a reader has made of a figure, kept while its element is out of the page. */
export interface Parked extends Setting {
  memento: string;
}

/** A session live on a page: it draws its frames, plays it, and runs its job. */
export class Presenter implements LiveFigure {
  readonly host: HTMLElement;
  readonly display: Display;
  readonly reader: Reader;
  readonly standing: Standing;
  session: Session;
  playing = false;

  readonly #animator: Animator;
  readonly #tree: ShadowTree;
  readonly #queue: WorkQueue;
  readonly #sight: Sight;
  readonly #refusals: Refusals;
  readonly #notice = new Notice(() => {
    this.display.stage.focus({ preventScroll: true });
    this.reader.command('undo');
  });
  readonly #job = new JobKeeper(this);
  readonly #closing = new AbortController();
  readonly #settings: SettingsSender;
  /** The state as last announced by `figurechange`. */
  #announced: { step: number; state: string } | undefined;
  /** A step that was asked for, and that a job has yet to reach. */
  #wantedStep: string | undefined;
  /** The speed that the reader has chosen for this session. */
  #speed: number | undefined;

  constructor(
    animator: Animator,
    host: HTMLElement,
    tree: ShadowTree,
    queue: WorkQueue,
    session: Session,
    story: Story,
  ) {
    this.#animator = animator;
    this.host = host;
    this.session = session;
    this.#tree = tree;
    this.#queue = queue;
    this.#settings = new SettingsSender(this, animator);
    const { signal } = this.#closing;
    const listener = {
      disturbed: () => this.wake(),
      seen: (visible: boolean) => this.#see(visible),
    };
    this.#sight = new Sight(tree, listener, signal);
    this.standing = new Standing(this, story, signal);
    this.reader = new Reader(this, this.standing, tree, queue);
    this.display = new Display(
      tree,
      (twin, value) => this.reader.use(twin, value),
      this.reader.drafts,
    );
    this.#refusals = new Refusals(tree, this.reader.drafts, signal);
    tree.message.element.after(this.#notice.element);
    listenToPointers(this, this.reader, tree, signal);
    listenToKeys(this, this.reader, tree, signal);
    animator.add(this);
    this.display.topCanvas.addEventListener('contextrestored', () => this.invalidate());
  }

  get visible(): boolean {
    return this.#sight.visible;
  }

  get usable(): boolean {
    return this.session.engine.alive && !this.session.closed;
  }

  /** The figure's id, unless the module is down. */
  get figure(): string | undefined {
    return this.usable ? this.session.state.figure : undefined;
  }

  get caption(): string {
    return authorCaption(this.host, this.session) ?? this.session.caption;
  }

  get glCanvas(): GlCanvas {
    return this.#animator.glCanvasOf(this.session.engine);
  }

  get typeface(): Typeface {
    return Typeface.of(this.#tree.box);
  }

  /** Takes a session, in place of any other. */
  show(session: Session, { story, moreOpen, drafts = [] }: Setting): void {
    this.standing.interrupt();
    this.standing.story = story;
    if (session !== this.session) this.session.close();
    this.session = session;
    session.onChange = () => this.changed();
    this.reader.drafts.replace(drafts);
    if (moreOpen !== undefined) this.reader.controls.moreOpen = moreOpen;
    this.playing = false;
    this.#settings.forget();
    this.#announced = undefined;
    this.#job.forget();
    this.#wantedStep = this.#speed = undefined;
    this.clearFault();
  }

  /** Opens the figure anew in another language, and goes on from where it was. */
  *translating(language: Language): Sliced {
    const { session, playing } = this;
    if (language === session.language) return;
    const [parked, wantedStep, speed] = [this.park(), this.#wantedStep, this.#speed];
    const translated = yield* Session.openingMemento(session.engine, parked.memento, language);
    this.#tree.box.querySelector('dialog')?.close();
    this.#job.handOn(session);
    this.show(translated, parked);
    if (speed !== undefined) this.setSpeed(speed);
    if (playing) this.setPlaying(true);
    const { message } = this.#tree;
    if (message.faultIn('step'))
      message.set('step', this.seekTo(this.host.getAttribute('step') ?? ''));
    this.#wantedStep = wantedStep;
    this.configure();
    yield* this.reader.retryingDrafts();
    this.changed();
    this.draw();
  }

  /** Follows the attributes that say how the figure is shown. */
  configure(): void {
    const { figure, title } = this.session.state;
    this.#tree.reserve(entryFor(figure), controlsOf(this.host));
    const alt = this.host.getAttribute('alt');
    if (alt) this.display.name(alt, langOf(this.host));
    else this.display.name(title);
    this.#sight.palette.forget();
    this.invalidate();
  }

  park(): Parked {
    const { controls, drafts } = this.reader;
    this.standing.interrupt();
    return {
      memento: this.session.memento(),
      story: { ...this.standing.story },
      moreOpen: controls.moreOpen,
      drafts: drafts.all,
    };
  }

  close(): void {
    this.#closing.abort();
    this.session.close();
    this.display.remove();
    this.#notice.element.remove();
    this.#animator.forget(this);
  }

  invalidate(): void {
    this.#sight.spoil();
    this.wake();
  }

  /** Asks for a frame, which is drawn only if it would differ from the last. */
  wake(): void {
    if (this.visible) this.#animator.wake(this);
  }

  /** Draws a frame. Time passes only if `now`, the animation clock, is given. */
  draw(now?: number): void {
    const sight = this.#sight;
    const { glCanvas, typeface } = this;
    // The last frame stays, with any preview of an edit, until the model that is on its way comes.
    const waits = now !== undefined && this.#queue.busy;
    const size = this.usable && !waits && this.display.measure(glCanvas.longestSide);
    if (!size) sight.stopClock();
    if (!size || !sight.renew(size, typeface.id)) return;
    this.attempt(() => {
      const { session, display } = this;
      const settings = this.#settings.send(size, sight.palette.colours, this.reader.controls);
      const seconds = now === undefined ? 0 : sight.tick(now);
      const { canvas } = glCanvas;
      const report: FrameReport = JSON.parse(
        typeface.around(session.engine, () =>
          session.call((module, handle) => module.frame(handle, seconds)),
        ),
      );
      display.show(report, size, canvas, this.#refusals.fault);
      this.#refusals.show();
      display.showTable(settings.moreOpen && settings.tableShown ? session : undefined);

      this.playing = report.playing;
      if (report.moving) this.invalidate();
      else sight.stopClock();
      if (report.step !== this.#announced?.step) this.#announce();
      if (canvas && display.outgrew(size, glCanvas.longestSide)) this.draw(now);
    });
  }

  /** Makes ready for the printing that is about to begin. */
  print(): void {
    this.attempt(() => {
      if (!this.#job.hurry()) return;
      this.invalidate();
      this.#announce();
    });
    this.attempt(() => {
      const { session } = this;
      // A figure that is out of sight draws no frames, so its caption may be an old one.
      this.display.caption.show(
        JSON.parse(session.call((module, handle) => module.caption(handle))),
      );
      addPrints(this, this.#tree);
    });
  }

  seek(step: number): void {
    const checked = checkedStep(step);
    this.#wantedStep = undefined;
    this.#control((module, handle) => module.scrub(handle, checked));
    this.playing = false;
  }

  /** Takes the `step` attribute, or returns why it is refused. */
  seekTo(typed: string): Error | undefined {
    const { finished } = this.session.job;
    this.#wantedStep = undefined;
    try {
      this.seek(this.session.stepOf(bounded(typed, 'step', this.session.language)));
    } catch (error) {
      if (finished || !MARK.test(typed)) return error as Error;
    }
    if (!finished) this.#wantedStep = typed;
  }

  /** Goes back to what the markup says, and keeps the history. */
  *goingHome(): Sliced {
    const { home, homeStep } = this.standing.story;
    this.#wantedStep = undefined;
    yield* this.session.restoring(home.link);
    this.#job.forget();
    if (homeStep !== undefined) this.seekTo(homeStep);
    this.setRunning(isOn(this.host, 'run'));
    this.clearFault();
  }

  /** Takes the `run` attribute. A job that starts unasked does not depend on it. */
  setRunning(wanted: boolean): void {
    if (wanted) this.#job.start();
    else this.#job.stopUnlessEager();
  }

  async run(options?: RunOptions): Promise<void> {
    await this.#job.run(options);
  }

  setPlaying(playing: boolean): void {
    this.#wantedStep = undefined;
    this.#control((module, handle) => module.setPlaying(handle, playing));
    this.playing = playing && this.session.steps > 0;
  }

  stepBy(direction: number): void {
    this.#wantedStep = undefined;
    this.#control((module, handle) => module.stepBy(handle, direction));
    this.playing = false;
  }

  setSpeed(speed: number): void {
    this.#speed = speed;
    this.#control((module, handle) => module.setSpeed(handle, speed));
  }

  autoplay(wanted: boolean): void {
    if (wanted && this.#animator.reducedMotion.matches) return;
    // The job may make a timeline. It plays unless the reader has gone to a step of it meanwhile.
    const playIt = () => {
      if (this.session.step === 0 && isOn(this.host, 'autoplay')) this.setPlaying(true);
    };
    if (wanted && this.session.steps === 0) this.#job.start(playIt);
    else this.setPlaying(wanted);
  }

  act(text: string): void {
    finish(this.acting(text));
  }

  *acting(text: string): Sliced {
    const { session } = this;
    const word = bounded(text, undefined, session.language).trim().toLowerCase();
    if (word === 'run') this.#job.start();
    else if (word === 'stop') session.runner.stop();
    else if (word === 'save-table') {
      download(
        `${session.state.figure}.csv`,
        new Blob(['\ufeff', csvOf(session.table)], { type: 'text/csv' }),
      );
    } else {
      const { generation } = session.state;
      this.#wantedStep = undefined;
      const run = yield* session.acting(text);
      if (run) this.#job.start();
      else if (session.state.generation !== generation) this.#job.stopUnlessEager();
    }
    this.clearFault();
  }

  blur(): void {
    this.attempt(() => this.#control((module, handle) => module.blur(handle)));
  }

  speakCaption(): void {
    const { host, session, display } = this;
    const authors = authorCaption(host, session);
    const { lead, body } = JSON.parse(session.call((module, handle) => module.caption(handle)));
    if (authors === undefined) display.speak(`${lead} ${body}`.trim());
    else display.speak(authors, langOf(host));
  }

  toSVG(options: SvgOptions): string {
    const { host, session } = this;
    return this.typeface.svgOf(session, authored(host, session, this.#tree.theme, options));
  }

  async toPNG(options: SvgOptions): Promise<Blob> {
    const { png } = await import('../share/png.ts');
    return png(this, authored(this.host, this.session, this.#tree.theme, options));
  }

  toCSV(options: CsvOptions): string {
    return this.session.toCSV({ ...authoredCSV(this.host, this.session), ...options });
  }

  #control(use: (module: Module, handle: number) => void): void {
    this.session.call(use);
    this.changed();
  }

  #see(visible: boolean): void {
    if (!visible) {
      this.#animator.rest(this);
      return;
    }
    this.wake();
    this.attempt(() => this.#announce());
  }

  changed(): void {
    // The change may be a restart of the module, which has forgotten them.
    this.#settings.forget();
    const { closed, language } = this.session;
    if (closed)
      this.refuse(new SaidError(language.say('This figure met a fault, and has been closed.')));
    this.invalidate();
    // Later, so that a listener never runs in the middle of an action.
    queueMicrotask(() => this.attempt(() => this.#announce()));
  }

  #announce(): void {
    const { session } = this;
    const { share, finished } = session.job;
    const wanted = this.#wantedStep;
    const refusal = wanted !== undefined && finished && this.seekTo(wanted);
    if (refusal) this.#tree.message.refuse('step', refusal);
    const { step, steps, changes, generation, notice } = session.state;
    this.#notice.show(notice, session.state.canUndo, session.language);
    if (this.visible) this.#job.startIfEager(generation);
    const state = [step, steps, changes, share, this.standing.changed].join();
    if (state === this.#announced?.state) return;
    this.#announced = { step, state };
    this.host.dispatchEvent(
      new CustomEvent('figurechange', { detail: { step, steps }, bubbles: true, composed: true }),
    );
  }

  attempt(work: () => void): void {
    try {
      if (this.usable) work();
    } catch (error) {
      this.refuse(error as Error);
    }
  }

  clearFault(): void {
    this.#refusals.clear();
  }

  refuse(error: Error): void {
    this.#refusals.add(error);
  }
}

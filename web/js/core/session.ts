import { figures } from 'halftwist:registry';
import { writingCSV } from './csv.ts';
import type { Engine } from './engine.ts';
import { accepted, FigureError, SaidError } from './error.ts';
import { JobRunner } from './job.ts';
import { ENGLISH, type Language, unmarked } from './language.ts';
import { bounded, longestInput } from './limits.ts';
import { type Module, utf8 } from './module.ts';
import { runPausable } from './pausable.ts';
import { checkedPicture } from './picture.ts';
import type { JobState, State } from './shapes.ts';
import { finish, type Sliced } from './slices.ts';
import { subjectOf } from './subjects.ts';
import type {
  CsvOptions,
  Facts,
  Figure,
  Mark,
  Params,
  RunOptions,
  SvgOptions,
  Table,
} from './types.ts';

const LAST_STEP = 2 ** 31 - 1;
/** A figure that has brought the module down this often is not opened again. */
const MOST_TRAPS = 2;
/** The history that outlives a trap is saved after every action, so there is less of it. */
const HISTORY_SAVED_BYTES = 100_000;
/** While a job runs, a trap costs it no more than this much work. */
const MILLISECONDS_BETWEEN_SAVES = 1000;

type Query = 'state' | 'facts' | 'caption' | 'params' | 'table' | 'marks' | 'job';

/** Checks a step that came from a script, and brings it within what the module can count. */
export function checkedStep(step: number): number {
  if (Number.isNaN(Number(step))) {
    throw new FigureError({
      message: `Found ${String(step)}, but step is a number.`,
      param: 'step',
    });
  }
  return Math.min(Math.max(Math.trunc(step), 0), LAST_STEP);
}

function* handleFrom(
  engine: Engine,
  language: Language,
  begin: (module: Module) => number,
): Sliced<number> {
  const opened = yield* runPausable<{ handle: number }>(engine, begin, (use) =>
    engine.call(use, language),
  );
  return opened.handle;
}

/** A figure open in the module. It keeps a memento, from which it comes back after a trap. */
export class Session implements Figure {
  readonly engine: Engine;
  readonly language: Language;
  readonly runner = new JobRunner(this);
  /** Called after any change but the passing of steps in play. */
  onChange?: () => void;

  #handle: number | undefined;
  #saved = { memento: '', step: 0, generation: 0 };
  #savedAt = 0;
  #hasUnsavedResults = false;
  #traps = 0;

  static *opening(
    engine: Engine,
    figure: string,
    params: Params,
    language = ENGLISH,
  ): Sliced<Session> {
    const given = Object.entries(params).filter(
      ([, value]) => value !== undefined && value !== null,
    );
    const id = bounded(figure, 'figure');
    if (!subjectOf(id)) {
      // The engine knows only its own subject's names.
      const message = engine.call(
        (module) => module.unknownName('figure', id, Object.keys(figures)),
        language,
      );
      throw new FigureError({ message, param: 'figure' });
    }
    const words = given
      .flatMap(([name, value]) => [bounded(name), bounded(value, name, language)])
      .map(utf8);
    return yield* Session.#begun(engine, language, (module) => module.open(id, words));
  }

  static *openingLink(engine: Engine, link: string, language = ENGLISH): Sliced<Session> {
    const bytes = utf8(bounded(link, 'link', language));
    return yield* Session.#begun(engine, language, (module) => module.openLink(bytes));
  }

  static *openingMemento(engine: Engine, memento: string, language = ENGLISH): Sliced<Session> {
    const bytes = utf8(memento);
    return yield* Session.#begun(engine, language, (module) => module.openMemento(bytes));
  }

  static *#begun(
    engine: Engine,
    language: Language,
    begin: (module: Module) => number,
  ): Sliced<Session> {
    return new Session(engine, language, yield* handleFrom(engine, language, begin));
  }

  private constructor(engine: Engine, language: Language, handle: number) {
    this.engine = engine;
    this.language = language;
    this.#handle = handle;
    this.#save();
    engine.onRestart.add(this.#reopen);
  }

  get closed(): boolean {
    return this.#handle === undefined;
  }

  call<Answer>(use: (module: Module, handle: number) => Answer): Answer {
    const handle = this.#handle;
    if (handle === undefined) throw new Error('This figure has been closed.');
    const wasAlive = this.engine.alive;
    try {
      return this.engine.call((module) => use(module, handle), this.language);
    } catch (error) {
      if (wasAlive) this.#traps++;
      throw error;
    }
  }

  #ask<Answer>(query: Query): Answer {
    return JSON.parse(this.call((module, handle) => module[query](handle)));
  }

  /** For the public interface, which has no marks round what is English. */
  #askPlainly<Answer>(query: Query): Answer {
    return JSON.parse(unmarked(this.call((module, handle) => module[query](handle))));
  }

  get state(): State {
    const state = this.#ask<State>('state');
    this.#saved.step = state.step;
    return state;
  }

  get job(): JobState {
    return this.#ask('job');
  }

  get steps(): number {
    return this.state.steps;
  }

  get step(): number {
    return this.state.step;
  }

  set step(step: number) {
    const checked = checkedStep(step);
    this.call((module, handle) => module.seek(handle, checked));
    this.#saved.step = checked;
    this.onChange?.();
  }

  /**
   * Reads a number, `end`, a share such as `60%` or a mark's id, by the timeline as it is now.
   * The first two may lie past its end.
   */
  stepOf(text: string): number {
    const typed = utf8(bounded(text, 'step'));
    return accepted(this.call((module, handle) => module.stepOf(handle, typed)));
  }

  get facts(): Facts {
    return this.#ask('facts');
  }

  get caption(): string {
    const { lead, body } = this.#askPlainly<{ lead: string; body: string }>('caption');
    return `${lead} ${body}`.trim();
  }

  get link(): string {
    return this.call((module, handle) => module.link(handle));
  }

  /** The link with its history, for a figure that will be opened again on this page. */
  memento(mostBytes = longestInput): string {
    return this.call((module, handle) => module.memento(handle, mostBytes));
  }

  get params(): Record<string, string> {
    return this.#ask('params');
  }

  get table(): Table {
    return this.#askPlainly('table');
  }

  get marks(): Mark[] {
    return this.#askPlainly('marks');
  }

  act(text: string): void {
    finish(this.acting(text));
  }

  /** Returns whether the action asks for the job to start. No other may be taken until it is over. */
  *acting(text: string): Sliced<boolean> {
    const action = utf8(bounded(text, undefined, this.language));
    return yield* this.#changing((module, handle) => module.act(handle, action));
  }

  /** Goes to the state in a link to the same figure, as one step of Undo. */
  *restoring(link: string): Sliced {
    const bytes = utf8(bounded(link, 'link'));
    yield* this.#changing((module, handle) => module.restore(handle, bytes));
  }

  /**
   * All from here to `endStep` is one step of Undo. If it is `joined`, it goes on with the step
   * before, unless the history has changed since.
   */
  beginStep(joined = false): void {
    this.call((module, handle) => module.beginStep(handle, joined));
  }

  endStep(): void {
    this.call((module, handle) => module.endStep(handle));
    this.#save();
    this.onChange?.();
  }

  *#changing(begin: (module: Module, handle: number) => number): Sliced<boolean> {
    const { run } = yield* runPausable<{ run: boolean }>(
      this.engine,
      (module) => begin(module, this.#handle as number),
      (use) => this.call(use),
    );
    const before = this.#saved.generation;
    this.#save();
    if (this.#saved.generation !== before) this.runner.reset();
    this.onChange?.();
    return run;
  }

  undo(): boolean {
    const { canUndo } = this.state;
    if (canUndo) this.act('undo');
    return canUndo;
  }

  redo(): boolean {
    const { canRedo } = this.state;
    if (canRedo) this.act('redo');
    return canRedo;
  }

  run(options: RunOptions = {}): Promise<void> {
    return this.runner.run(options);
  }

  toSVG(options: SvgOptions = {}): string {
    const { width, height = 0, palette, caption } = checkedPicture(options);
    const words = utf8(caption);
    return this.call((module, handle) => module.svg(handle, width, height, palette, words));
  }

  toCSV(options: CsvOptions = {}): string {
    return finish(writingCSV(this, options));
  }

  close(): void {
    if (this.closed) return;
    this.onChange = undefined;
    this.#hasUnsavedResults = false;
    this.runner.stop(new DOMException('The figure was closed.', 'AbortError'));
    this.runner.reset();
    this.engine.onRestart.delete(this.#reopen);
    if (this.engine.alive) this.call((module, handle) => module.close(handle));
    this.#handle = undefined;
  }

  /** The job has reported. */
  noteResults(): void {
    this.#hasUnsavedResults = true;
    const isDue = performance.now() - this.#savedAt >= MILLISECONDS_BETWEEN_SAVES;
    if (isDue || !this.runner.running) this.#save();
  }

  /** Lets all that the job has reported outlive a trap. */
  saveResults(): void {
    if (this.#hasUnsavedResults && !this.closed && this.engine.alive) this.#save();
  }

  #save(): void {
    this.#savedAt = performance.now();
    this.#hasUnsavedResults = false;
    const { step, generation } = this.state;
    this.#saved = { memento: this.memento(HISTORY_SAVED_BYTES), step, generation };
  }

  readonly #reopen = (): void => {
    const { memento, step } = this.#saved;
    this.#handle = undefined;
    try {
      if (this.#traps >= MOST_TRAPS)
        throw new SaidError(this.language.say('This figure met a fault, and has been closed.'));
      this.#handle = finish(
        handleFrom(this.engine, this.language, (module) => module.openMemento(utf8(memento))),
      );
      this.call((module, handle) => module.seek(handle, step));
      this.#save();
    } catch (error) {
      this.engine.onRestart.delete(this.#reopen);
      this.#handle = undefined;
      this.runner.stop(error);
    }
    this.runner.reset();
    this.onChange?.();
  };
}

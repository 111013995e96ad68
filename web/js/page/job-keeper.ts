import { headStart } from '../core/head-start.ts';
import type { Session } from '../core/session.ts';
import type { RunOptions } from '../core/types.ts';
import type { LiveFigure } from './live-figure.ts';

/** How long printing waits for a job that has nothing to show yet. */
const HEAD_START_MILLISECONDS = 250;

/** Starts and stops a figure's job on the page's behalf. */
export class JobKeeper {
  readonly #live: LiveFigure;
  /** The model whose eager job has been started, so that one which is stopped stays stopped. */
  #startedGeneration = 0;
  /** Sessions that have given way to the same figure in another language. */
  readonly #translated = new WeakSet<Session>();

  constructor(live: LiveFigure) {
    this.#live = live;
  }

  /** Resolves to the session in which the job was finished. */
  async run(options?: RunOptions): Promise<Session> {
    const { session } = this.#live;
    try {
      await session.run(options);
      return session;
    } catch (error) {
      if (!this.#translated.has(session)) throw error;
      return this.run(options);
    }
  }

  /** Whoever waits for this session's job will wait for the next session's. */
  handOn(session: Session): void {
    this.#translated.add(session);
  }

  /** `then` is called if the job is finished while its figure is still on show. */
  start(then?: () => void): void {
    const live = this.#live;
    if (live.session.runner.running || live.session.job.finished) return;
    this.run().then(
      (session) => {
        if (session !== live.session || !live.usable) return;
        if (!session.job.eager) live.speakCaption();
        then?.();
      },
      (error) => error.name === 'AbortError' || live.refuse(error),
    );
  }

  /** A job that starts unasked goes on. */
  stopUnlessEager(): void {
    const { job, runner } = this.#live.session;
    if (!job.eager) runner.stop();
  }

  /** Once for each model. */
  startIfEager(generation: number): void {
    if (generation === this.#startedGeneration || !this.#live.session.job.eager) return;
    this.#startedGeneration = generation;
    this.start();
  }

  /** An eager job may start again, even on the same model. */
  forget(): void {
    this.#startedGeneration = 0;
  }

  /** Works on a wanted job that has nothing to print yet, and returns whether it did. */
  hurry(): boolean {
    const { session } = this.#live;
    const { share, eager, finished } = session.job;
    if (finished || share > 0 || !(eager || session.runner.running)) return false;
    headStart(session, HEAD_START_MILLISECONDS);
    return true;
  }
}

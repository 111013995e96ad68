import { headStart } from '../core/head-start.ts';
import type { LiveFigure } from './live-figure.ts';

/** How long printing waits for a job that has nothing to show yet. */
const HEAD_START_MILLISECONDS = 250;

/** Starts and stops a figure's job on the page's behalf. */
export class JobKeeper {
  readonly #live: LiveFigure;
  /** The model whose eager job has been started, so that one which is stopped stays stopped. */
  #startedGeneration = 0;

  constructor(live: LiveFigure) {
    this.#live = live;
  }

  /** `then` is called if the job is finished while its figure is still on show. */
  start(then?: () => void): void {
    const live = this.#live;
    const { session } = live;
    if (session.runner.running || session.job.finished) return;
    session.run().then(
      () => {
        if (session !== live.session || !live.usable) return;
        if (!session.job.eager) live.display.speak(live.caption);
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

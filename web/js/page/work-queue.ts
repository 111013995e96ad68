import { breathe } from '../core/platform.ts';
import type { Sliced } from '../core/slices.ts';

/** All the figures of a page together begin no more work after this much of one task. */
const TASK_MILLISECONDS = 8;

interface Entry {
  work: Sliced;
  resolve(done: boolean): void;
  reject(reason: unknown): void;
}

/**
 * What one figure has been asked to do, in order. As a rule a piece of work is over before `add` returns.
 * A long one goes on in slices, between which the page is free, and later ones wait behind it.
 */
export class WorkQueue {
  /** Those that have waited longest come first. */
  static readonly #waiting = new Set<WorkQueue>();
  static #deadline: number | undefined;

  readonly #onBusy: (busy: boolean) => void;
  readonly #entries: Entry[] = [];
  #last: Promise<unknown> = Promise.resolve();
  #saidBusy = false;

  /** `onBusy` hears when some work is left for a later task, and when none is left. */
  constructor(onBusy: (busy: boolean) => void) {
    this.#onBusy = onBusy;
  }

  get busy(): boolean {
    return this.#entries.length > 0;
  }

  /** Resolves when all that has been added so far is over, however it ended. */
  get done(): Promise<unknown> {
    return this.#last.catch(() => {});
  }

  /**
   * Resolves to whether the work was done, and not given up. It may tell listeners, who can ask
   * for anything, only after its last pause.
   */
  add(work: Sliced): Promise<boolean> {
    const outcome = this.#enqueue(work);
    this.#wait();
    return outcome;
  }

  /** A reader's input comes in a task of its own, so it need not share with other figures' work. */
  addInput(work: Sliced): void {
    const idle = !this.busy;
    void this.#enqueue(work);
    if (idle) this.#workUntil(performance.now() + TASK_MILLISECONDS);
    if (idle && this.busy) this.#wait();
  }

  /** For a script that wants an answer now. */
  finish(): void {
    this.#workUntil(Infinity);
  }

  /** Gives up work that is paused, or has yet to begin. */
  cancel(work: Sliced): void {
    const place = this.#entries.findIndex((entry) => entry.work === work);
    if (place >= 0) this.#giveUp(this.#entries.splice(place, 1));
  }

  abandon(): void {
    this.#giveUp(this.#entries.splice(0));
  }

  #giveUp(entries: Entry[]): void {
    for (const { work, resolve } of entries) {
      work.return();
      resolve(false);
    }
    this.#report();
  }

  static #takeTurns(): void {
    if (WorkQueue.#deadline === undefined) {
      WorkQueue.#deadline = performance.now() + TASK_MILLISECONDS;
      void breathe().then(() => {
        WorkQueue.#deadline = undefined;
        if (WorkQueue.#waiting.size > 0) WorkQueue.#takeTurns();
      });
    }
    for (const queue of WorkQueue.#waiting) {
      if (performance.now() >= WorkQueue.#deadline) return;
      WorkQueue.#waiting.delete(queue);
      queue.#workUntil(WorkQueue.#deadline);
      if (queue.busy) WorkQueue.#waiting.add(queue);
    }
  }

  #enqueue(work: Sliced): Promise<boolean> {
    const outcome = new Promise<boolean>((resolve, reject) => {
      this.#entries.push({ work, resolve, reject });
    });
    this.#last = outcome;
    return outcome;
  }

  #wait(): void {
    WorkQueue.#waiting.add(this);
    WorkQueue.#takeTurns();
    this.#report();
  }

  #workUntil(deadline: number): void {
    while (this.busy && performance.now() < deadline) {
      // It is out of the queue while it runs, since a listener that it tells may call finish().
      const entry = this.#entries.shift() as Entry;
      try {
        if (entry.work.next().done) entry.resolve(true);
        else this.#entries.unshift(entry);
      } catch (error) {
        entry.reject(error);
      }
    }
    this.#report();
  }

  #report(): void {
    if (this.busy === this.#saidBusy) return;
    this.#saidBusy = this.busy;
    this.#onBusy(this.busy);
  }
}

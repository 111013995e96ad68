import type { Engine } from './engine.ts';
import { FigureError } from './error.ts';
import type { Module } from './module.ts';
import { cores } from './platform.ts';
import { hostFor } from './pool.ts';
import type { JobState } from './shapes.ts';
import type { TaskHost } from './tasks.ts';
import type { RunOptions } from './types.ts';

/** The session whose job it is. */
interface JobOwner {
  readonly engine: Engine;
  readonly job: JobState;
  onChange?: () => void;
  call<Answer>(use: (module: Module, handle: number) => Answer): Answer;
  noteResults(): void;
  saveResults(): void;
}

interface Lane {
  id: number;
  host: Promise<TaskHost>;
  opened?: boolean;
  /** The task that it has begun. It keeps it through a stop. */
  task?: number;
  busy?: boolean;
}

interface Caller extends RunOptions {
  workers: number;
  resolve(): void;
  reject(reason: unknown): void;
}

let lanesMade = 0;

/** Each worker holds a copy of the figure, and many more than there are cores gain nothing. */
const MOST_WORKERS_A_CORE = 4;

function checkedWorkers(workers = cores()): number {
  if (workers >= 0) return Math.min(workers, MOST_WORKERS_A_CORE * cores());
  throw new FigureError({
    message: `Found ${workers}, but workers is a number from 0.`,
    param: 'workers',
  });
}

/** Drives a session's job for as long as anyone waits on it, a slice at a time in each lane. */
export class JobRunner {
  readonly #session: JobOwner;
  readonly #callers = new Set<Caller>();
  #lanes: Lane[] = [];

  constructor(session: JobOwner) {
    this.#session = session;
  }

  get running(): boolean {
    return this.#callers.size > 0;
  }

  run(options: RunOptions): Promise<void> {
    return new Promise((resolve, reject) => {
      const { signal } = options;
      signal?.throwIfAborted();
      const workers = checkedWorkers(options.workers);
      const abort = () => caller.reject(signal?.reason);
      const leaving =
        <Outcome>(settle: (outcome: Outcome) => void) =>
        (outcome?: Outcome) => {
          signal?.removeEventListener('abort', abort);
          if (this.#callers.delete(caller)) this.#session.onChange?.();
          settle(outcome as Outcome);
          this.#session.saveResults();
        };
      const caller: Caller = {
        ...options,
        workers,
        resolve: leaving(resolve),
        reject: leaving(reject),
      };
      signal?.addEventListener('abort', abort);
      this.#callers.add(caller);
      this.#session.onChange?.();
      this.#guarded(() => this.#feed());
    });
  }

  /** Rejects every caller. What has been found so far stays. */
  stop(reason: unknown = new DOMException('The computation was stopped.', 'AbortError')): void {
    for (const caller of this.#callers) caller.reject(reason);
  }

  /** Forgets the work on a model that has been replaced. Callers go on waiting, for the new one's. */
  reset(): void {
    this.#dropLanes();
    if (this.running) this.#guarded(() => this.#feed());
  }

  #dropLanes(): void {
    for (const { id, host } of this.#lanes) void host.then((found) => found.close(id));
    this.#lanes = [];
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.stop(error);
    }
  }

  #feed(): void {
    const { tasks, finished } = this.#session.job;
    if (finished) {
      this.#dropLanes();
      for (const caller of this.#callers) caller.resolve();
    }
    if (!this.running) return;

    if (this.#lanes.length === 0) this.#openLanes(tasks);
    for (const lane of this.#lanes) {
      if (lane.busy) continue;
      const task = lane.task ?? this.#session.call((module, handle) => module.claimTask(handle));
      if (task >= 0) void this.#advance(lane, task);
    }
  }

  #openLanes(tasks: number): void {
    const [{ workers } = { workers: 0 }] = this.#callers;
    this.#session.call((module, handle) => module.releaseTasks(handle));
    this.#lanes = Array.from({ length: Math.max(1, Math.min(workers, tasks)) }, (_, index) => {
      const id = ++lanesMade;
      return { id, host: hostFor(this.#session.engine, id, workers > 0 ? index : undefined) };
    });
  }

  async #advance(lane: Lane, task: number): Promise<void> {
    const link = lane.opened
      ? undefined
      : this.#session.call((module, handle) => module.bareLink(handle));
    const slice = { lane: lane.id, task, link };
    const isCurrent = () => this.#lanes.includes(lane);
    Object.assign(lane, { task, busy: true, opened: true });
    try {
      const host = await lane.host;
      const update = isCurrent() ? await host.advance(slice) : undefined;
      if (!update || !isCurrent()) return;
      Object.assign(lane, { task: update.finished ? undefined : task, busy: false });
      this.#session.call((module, handle) => module.absorb(handle, task, update));
      this.#session.noteResults();
      const { share } = this.#session.job;
      for (const caller of this.#callers) caller.onProgress?.(share);
      this.#session.onChange?.();
      this.#feed();
    } catch (error) {
      if (!isCurrent()) return;
      this.#dropLanes();
      this.stop(error);
    }
  }
}

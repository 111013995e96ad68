import { accepted } from './error.ts';
import { type Module, utf8 } from './module.ts';
import type { Update } from './shapes.ts';

/** A lane is one copy of a figure, which works through that figure's tasks one at a time. */
export interface Slice {
  lane: number;
  /** The figure to open, with the lane's first slice only. */
  link?: string;
  task: number;
}

/** Somewhere that tasks can run: a worker, or this thread. */
export interface TaskHost {
  advance(slice: Slice): Promise<Update>;
  close(lane: number): void;
}

/** The lanes of one wasm instance. A task stays as it was between slices, so a job can stop and go on. */
export class Lanes {
  readonly #open = new Map<number, { handle: number; task?: number }>();

  advance(module: Module, { lane, link = '', task }: Slice, milliseconds: number): Update {
    const state =
      this.#open.get(lane) ??
      accepted<{ handle: number; task?: number }>(
        module.advance(module.openLink(utf8(link)), Infinity),
      );
    this.#open.set(lane, state);
    if (state.task !== task) module.startTask(state.handle, task);
    state.task = task;
    return module.advanceTask(state.handle, milliseconds);
  }

  close(module: Module, lane: number): void {
    const state = this.#open.get(lane);
    if (state) module.close(state.handle);
    this.#open.delete(lane);
  }
}

export type ToWorker = { code: WebAssembly.Module } | { slice: Slice } | { close: number };
export type FromWorker = { update?: Update; fault?: string };

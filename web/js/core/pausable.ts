import type { Engine } from './engine.ts';
import { accepted } from './error.ts';
import type { Module } from './module.ts';
import type { Sliced } from './slices.ts';

const SLICE_MILLISECONDS = 4;

/**
 * Works through a Pausable of the module's, and throws if it ends in a refusal.
 * `call` is the engine's, or that of the session which should take the blame for a trap.
 */
export function* runPausable<Answer>(
  engine: Engine,
  begin: (module: Module) => number,
  call: <Result>(use: (module: Module) => Result) => Result,
): Sliced<Answer> {
  let begun: { module: Module; handle: number } | undefined;
  try {
    for (;;) {
      const outcome = call((module) => {
        // A restart takes the work with it.
        if (begun?.module !== module) begun = { module, handle: begin(module) };
        return module.advance(begun.handle, SLICE_MILLISECONDS);
      });
      if (outcome) {
        begun = undefined;
        return accepted(outcome);
      }
      yield;
    }
  } finally {
    if (begun && engine.alive)
      engine.call((module) => module === begun?.module && module.abandon(begun.handle));
  }
}

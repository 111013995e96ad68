// halftwist/core: the figures without a page. It works in Node, in workers and in browsers.
import type { FactsOf, Figure, FigureSchema } from './core/types.ts';
import type { ExploreParams, ExplorerName, Robot, Score, ScoreOptions } from './robot/types.ts';

export { FigureError } from './core/error.ts';
export { open, openLink } from './core/opening.ts';
export type * from './core/types.ts';
export type * from './robot/types.ts';

/** Every figure's id, title and parameters. */
export async function figures(): Promise<FigureSchema[]> {
  return JSON.parse((await import('halftwist:schemas')).default);
}

/**
 * Lets a robot loose in one room, and opens a `blind` figure of what it did, at the last step.
 * If the robot throws, this rejects with its error.
 */
export async function explore(
  robot: Robot | ExplorerName,
  params: ExploreParams = {},
): Promise<Figure<FactsOf<'blind'>>> {
  return (await import('./robot/scoring.ts')).explore(robot, params);
}

/** Tries a robot in many random rooms. If the robot throws, this rejects with its error. */
export async function score(
  robot: Robot | ExplorerName,
  options: ScoreOptions = {},
): Promise<Score> {
  return (await import('./robot/scoring.ts')).score(robot, options);
}

// What passes between `halftwist score` and the process that runs one robot on one surface.
import type { Dealt } from '../../robot/trial.ts';
import type { ExplorerName, Score, ScoreOptions } from '../../robot/types.ts';

export const MOST_MEGABYTES = 512;

export type Entrant = { source: string } | { explorer: ExplorerName };

export interface Job {
  entrant: Entrant;
  options: ScoreOptions;
  /** For each room, and for the file's own statements. */
  seconds: number;
}

/** A room, and its place among those dealt, from 0. */
export type Room = Dealt & { index: number };

export interface Failure {
  message: string;
  line: number | null;
}

export type Ending = { score: Score } | { failure: Failure };

/** One line of the process's output. `room` is null while the file's own statements run. */
export type Message = { room: Room | null } | { printed: string } | (Ending & { prints: number });

export const tooSlow = (seconds: number) => `It was still running after ${seconds} s.`;
export const TOO_LARGE = `It used more than ${MOST_MEGABYTES} MB of memory.`;

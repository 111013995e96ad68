// The public shapes of other people's robots. docs/robots.md is their manual.
import type { ParamsOf } from '../core/types.ts';

/** A direction as the robot has it. Its `v` is +row on its map, and its `>` is +col. */
export type Command = '^' | '>' | 'v' | '<';

/** The side of the dock that the robot's `^` points through, clockwise from the top of the F, then `m` if it is mirrored. */
export type Reading = '0' | '1' | '2' | '3' | '0m' | '1m' | '2m' | '3m';

/** A position on the robot's own plane, counted from where it started. */
export interface Position {
  row: number;
  col: number;
}

/** An unknown field next to known floor. */
export interface Lead extends Position {
  /** A shortest way there over known floor. Only its last command can bump. */
  route: Command[];
}

/** The symmetries that the robot has learnt: each is one of `reps`, followed by a sum of `shifts`. */
export interface Group {
  /** None, one or two vectors, as `[row, col]`. */
  shifts: [number, number][];
  /** Each takes (r, c) to (m[0]·r + m[1]·c + shift[0], m[2]·r + m[3]·c + shift[1]). */
  reps: { matrix: [number, number, number, number]; shift: [number, number] }[];
  /** Whether some symmetry reflects. */
  mirrors: boolean;
}

/** What the robot has found out, folded by each symmetry that the dock has shown it. */
export interface BotMap {
  readonly at: Position;
  /** Null if it has tried neither that field nor any copy of it. */
  known(row: number, col: number): 'floor' | 'blocked' | null;
  readonly group: Group;
  /** At most that many, or all, nearest first. With none left, the room is clean. */
  frontier(most?: number): Lead[];
}

/** All that a robot has of the world. */
export interface Bot {
  /** Says whether it moved. It also takes `U R D L`, `N E S W`, arrows and words such as `up`. */
  move(command: Command | (string & {})): boolean;
  /** Null off the dock, and on it how the F reads. */
  dock(): Reading | null;
  readonly map: BotMap;
}

/** Returns when it believes that it has finished. It cannot be `async`. */
export type Robot = (bot: Bot) => unknown;

/** One of our own robots. */
export type ExplorerName = 'canny' | 'thrifty' | 'doubling';

/** The parameters of the `blind` figure, but for the two that the robot decides. */
export type ExploreParams = Omit<ParamsOf<'blind'>, 'explorer' | 'commands'>;

export interface ScoreOptions {
  /** `mobius` by default. Any name but `box`, or an edge word that unrolls, such as `mamA`. */
  surface?: string;
  /** How many: 200 by default. */
  rooms?: number;
  /** 1 by default. A seed gives the same rooms in every release. */
  seed?: number | string;
  /** The range of both sides, such as `10-16`, or of rows and then columns: `3-8x3-9`, the default. */
  sides?: string | number;
  /** `arrow` by default, which carries an F. A `round` dock always reads `0`. */
  dock?: 'arrow' | 'round';
}

export interface Score {
  rooms: number;
  /** The rooms that it cleaned and stopped in. */
  cleaned: number;
  /** The rooms in which it used up its commands: 200, and 50 more for each field. */
  cutOff: number;
  /** The mean of moves ÷ (N − 1) over the cleaned rooms with N > 1 fields in reach, or null. */
  moves: number | null;
}

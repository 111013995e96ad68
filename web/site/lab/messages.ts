// What passes between the page and a worker.
import type { Dealt, Trial } from '../../js/robot/trial.ts';
import type { ExplorerName } from '../../js/robot/types.ts';

export interface Errand {
  robot: { source: string } | { name: ExplorerName };
  /** One room, or `count` of each surface. */
  rooms: Dealt | { surfaces: string[]; count: number; sides: string };
}

export interface Fault {
  message: string;
  /** In the reader's code, from 1. */
  line?: number;
}

export type News =
  | { kind: 'started' | 'done' | 'broken' }
  | { kind: 'room'; dealt: Dealt }
  | { kind: 'commands'; commands: string }
  | { kind: 'trial'; dealt: Dealt; trial: Trial }
  | { kind: 'log'; text: string }
  | { kind: 'fault'; fault: Fault };

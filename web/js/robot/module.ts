import glue from 'halftwist:glue/robot';
import type { Fault } from '../core/error.ts';
import { instantiate } from '../core/module.ts';
import { readBytes } from '../core/platform.ts';
import type { Dealt, Trial } from './trial.ts';
import type { Group, Reading } from './types.ts';

export type Answer<Value> = Value & { error?: Fault };

/** What web/robot/bindings.cpp offers. All but `deal` are about the room that was last entered. */
export interface RobotModule {
  deal(
    surface: string,
    seed: string,
    index: number,
    ...sides: [leastRows: number, mostRows: number, leastCols: number, mostCols: number]
  ): Answer<Omit<Dealt, 'dock'>>;
  enter(
    surface: string,
    shift: number,
    room: string,
    frame: string,
    roundDock: boolean,
  ): Answer<object>;
  sendExplorer(kind: number): void;
  report(): Trial;
  move(command: number): boolean;
  cutOff(): boolean;
  dock(): Reading | '';
  known(row: number, col: number): 0 | 1 | 2;
  row(): number;
  col(): number;
  group(): Group;
  /** For each lead: its row, its column, the length of its route, and the route. */
  frontier(most: number): Int32Array;
}

let code: WebAssembly.Module | undefined;

/** A fresh instance each time, since a robot that overflows the stack may leave one in any state. */
export async function loadModule(
  url = new URL('./halftwist-robot.wasm', import.meta.url),
): Promise<RobotModule> {
  try {
    code ??= await WebAssembly.compile(await readBytes(url));
  } catch (cause) {
    throw new Error(`Halftwist could not load ${url}: ${(cause as Error).message}.`, { cause });
  }
  return (await instantiate(glue, code)) as unknown as RobotModule;
}

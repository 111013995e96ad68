// Deals rooms, and tries robots in them. `score`, the command line and the lab all stand on this.
import { FigureError } from '../core/error.ts';
import { openBot, shown } from './bot.ts';
import { type Answer, loadModule, type RobotModule } from './module.ts';
import { readDock, readOptions } from './options.ts';
import type { Dealt, Trial } from './trial.ts';
import type { Command, ExplorerName, Robot, ScoreOptions } from './types.ts';

/** In the order of Explorer::Kind. */
export const EXPLORERS: readonly ExplorerName[] = ['thrifty', 'doubling', 'canny'];

function accepted<Value>(answer: Answer<Value>): Value {
  if (answer.error) throw new FigureError(answer.error);
  return answer;
}

function explorerKind(name: unknown): number {
  const kind = EXPLORERS.indexOf(String(name).trim().toLowerCase() as ExplorerName);
  if (kind >= 0) return kind;
  throw new TypeError(
    `Found ${shown(name)}, but a robot is a function of bot, or canny, thrifty or doubling.`,
  );
}

/** A robot that returns a promise or a generator has not done its work yet. */
function refuseUnfinished(returned: unknown): void {
  // Not instanceof, since the command line runs a robot in a realm of its own.
  const kind = Object.prototype.toString.call(returned);
  // What is left of it will fail for want of a bot, and nobody is waiting to hear so.
  if (kind === '[object Promise]') (returned as Promise<unknown>).catch(() => {});
  else if (!kind.endsWith('Generator]')) return;
  throw new TypeError(
    'A robot cannot be async or a generator. bot.move answers at once, so it needs no await.',
  );
}

export class Arena {
  readonly #module: RobotModule;

  constructor(module: RobotModule) {
    this.#module = module;
  }

  /** Room number `index`, from 0, of those that `score` deals. */
  deal(options: ScoreOptions, index: number): Dealt {
    const { surface, seed, sides, dock } = readOptions(options);
    return { ...accepted(this.#module.deal(surface, seed, index, ...sides)), dock };
  }

  /** The robot's own error passes through. `onCommand` is told what a function does, as it does it. */
  tryRoom(
    robot: Robot | ExplorerName,
    { surface, shift = '0', room, frame, dock }: Dealt,
    onCommand?: (command: Command) => void,
  ): Trial {
    accepted(this.#module.enter(surface, Number(shift), room, frame, readDock(dock) === 'round'));
    if (typeof robot === 'function') this.#drive(robot, onCommand);
    else this.#module.sendExplorer(explorerKind(robot));
    return this.#module.report();
  }

  /** Whether the robot that is in the room now has been cut off. */
  get cutOff(): boolean {
    return this.#module.cutOff();
  }

  #drive(robot: Robot, onCommand?: (command: Command) => void): void {
    const { bot, close } = openBot(this.#module, onCommand);
    let returned: unknown;
    try {
      returned = robot(bot);
    } catch (error) {
      // A robot may catch the cut-off and throw something else, so the module has the last word.
      if (!this.cutOff) throw error;
    } finally {
      close();
    }
    refuseUnfinished(returned);
  }
}

/** `url` is that of halftwist-robot.wasm, if it does not lie beside the script. */
export async function loadArena(url?: URL): Promise<Arena> {
  return new Arena(await loadModule(url));
}

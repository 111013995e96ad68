// A realm of its own for a robot's file: the language's own globals, a console, and little else.
import { types } from 'node:util';
import * as vm from 'node:vm';
import type { Bot, Robot } from '../../robot/types.ts';
import { GUARDS, type Guards, guarded, Refusal } from './guards.ts';

/** What a stack calls the file. */
const FILE = 'halftwist:entrant';
const PRINTERS = ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table', 'trace'];

/** The innermost line of the robot's own in an error's stack, even if it was `bot` that threw. */
export function lineOf(thrown: unknown): number | undefined {
  if (!types.isNativeError(thrown)) return undefined;
  return Number.parseInt(String(thrown.stack).split(`${FILE}:`)[1] ?? '', 10) || undefined;
}

/** Its answers are the realm's own lists and objects, as they would be anywhere else. */
function naturalised({ move, dock, map }: Bot, parse: JSON['parse']): Bot {
  const copy = (value: unknown) => parse(JSON.stringify(value));
  return {
    move,
    dock,
    map: {
      get at() {
        return copy(map.at);
      },
      known: map.known,
      get group() {
        return copy(map.group);
      },
      frontier: (most) => copy(map.frontier(most)),
    },
  };
}

/** Runs the file's own statements, and returns its robot. */
export async function loadRobot(
  source: string,
  guards: Guards,
  print: (...values: unknown[]) => void,
): Promise<Robot> {
  // Globals are slow to reach in a contextified object.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
  });
  const [console, parse] = vm.runInContext('[console, JSON.parse]', context);
  for (const name of PRINTERS) console[name] = print;
  Object.assign(context, { structuredClone, performance: { now: () => performance.now() } });

  const offered = new vm.SyntheticModule(
    Object.keys(guards),
    () => {
      for (const [name, guard] of Object.entries(guards)) offered.setExport(name, guard);
    },
    { context, identifier: GUARDS },
  );
  const file = new vm.SourceTextModule(guarded(source), { context, identifier: FILE });
  await file.link(() => offered);
  await file.evaluate();

  const exports = file.namespace as { default?: unknown; $$plain?: unknown };
  const robot = exports.default ?? exports.$$plain;
  if (typeof robot !== 'function') {
    throw new Refusal('It has no robot. Write: export default function robot(bot) { … }');
  }
  return (bot) => robot(naturalised(bot, parse));
}

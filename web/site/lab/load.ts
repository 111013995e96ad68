// In the worker: turns the reader's code into a robot, and what it throws into a message and a line.
import { parse } from 'acorn';
import type { Robot } from '../../js/robot/types.ts';
import { inspect } from './logging.ts';
import type { Fault } from './messages.ts';
import { WORDS } from './words.ts';

/** It goes after the code, so that every line keeps its number. */
const PLAIN_ROBOT = '\n;export const $plain = typeof robot === "function" ? robot : undefined;';
const LONGEST_MESSAGE = 1000;

/** Code that could not be run at all. */
class Refusal {
  constructor(readonly fault: Fault) {}
}

/** The address by which a stack names the reader's code. */
let address: string | undefined;

/** A browser does not say where the syntax error is in a module that it imports, but Acorn does. */
function statementsOf(source: string) {
  try {
    return parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true }).body;
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    const cause = message.replace(/ \(\d+:\d+\)$/, '');
    throw new Refusal({ message: `SyntaxError: ${cause}`, line: loc?.line });
  }
}

export async function loadRobot(source: string): Promise<Robot> {
  const imported = statementsOf(source).find((one) => 'source' in one && one.source);
  if (imported) throw new Refusal({ message: WORDS.noImports, line: imported.loc?.start.line });
  address = URL.createObjectURL(new Blob([source, PLAIN_ROBOT], { type: 'text/javascript' }));
  const module = await import(address);
  const robot = module.default ?? module.$plain;
  if (typeof robot !== 'function') throw new Refusal({ message: WORDS.noRobot });
  return robot;
}

export function faultOf(thrown: unknown): Fault {
  if (thrown instanceof Refusal) return thrown.fault;
  if (!(thrown instanceof Error)) return { message: WORDS.threwValue(inspect(thrown)) };
  // The innermost call in the reader's code, even if it was `bot` that threw.
  const line = Number.parseInt(thrown.stack?.split(`${address}:`)[1] ?? '', 10) || undefined;
  const message = thrown.name === 'FigureError' ? thrown.message : String(thrown);
  return { message: message.slice(0, LONGEST_MESSAGE), line };
}

import { parseArgs } from 'node:util';
import { loadEngine } from '../core/engine.ts';
import { expanded } from './files.ts';

export interface Flag {
  name: string;
  /** What it takes, as shown in the help. A switch takes nothing. */
  takes?: string;
  help: string;
}

/** Each flag's values, in the order given. A switch's value is “true”, unless one is spelt out. */
export type Flags = Map<string, string[]>;

/** Refuses a name that is not among `known`, and suggests the nearest that is. */
export async function unknownName(what: string, typed: string, known: string[]): Promise<Error> {
  const engine = await loadEngine();
  return new Error(engine.call((module) => module.unknownName(what, typed, known)));
}

export async function readFlags(args: string[], known: Flag[]): Promise<Flags> {
  const options = Object.fromEntries(
    known.map(({ name, takes }) => [name, { type: takes ? 'string' : 'boolean' } as const]),
  );
  // Not strict, which would refuse `--yaw -30`, and suggest nothing for a slip.
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const flags: Flags = new Map();
  for (let token = tokens.shift(); token; token = tokens.shift()) {
    if (token.kind !== 'option') {
      const advice = 'A value with spaces in it needs quotes.';
      throw new Error(`Found “${args[token.index]}”, but expected a flag. ${advice}`);
    }
    const flag = known.find(({ name }) => name === token.name);
    if (!flag) {
      const names = known.map(({ name }) => `--${name}`);
      throw await unknownName('flag', args[token.index]?.split('=')[0] ?? '', names);
    }
    let { value } = token;
    if (!flag.takes && value === undefined) {
      value = tokens[0]?.kind === 'positional' ? args[tokens.shift()?.index ?? 0] : 'true';
    }
    if (value === undefined || (!token.inlineValue && /^--[a-z]/.test(value))) {
      throw new Error(`--${flag.name} needs a value: ${flag.takes}.`);
    }
    flags.set(flag.name, [...(flags.get(flag.name) ?? []), await expanded(flag.name, value)]);
  }
  return flags;
}

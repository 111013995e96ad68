// halftwist score: many robots, on many surfaces, for a teacher.
import { parseArgs } from 'node:util';
import { FigureError } from '../../core/error.ts';
import { cores } from '../../core/platform.ts';
import { loadArena } from '../../robot/arena.ts';
import { DEFAULTS, readOptions } from '../../robot/options.ts';
import type { ScoreOptions } from '../../robot/types.ts';
import { type Flag, type Flags, readFlags } from '../flags.ts';
import { isOn } from '../options.ts';
import { type Entry, readEntries } from './entrants.ts';
import { type Outcome, supervise } from './supervisor.ts';
import { harmless, type Row, table } from './table.ts';

const ALL_SURFACES = ['flat', 'cylinder', 'torus', 'mobius', 'klein', 'projective'];
/** Such as `a b A B`, which is one surface and not a list of four. */
const SPACED_EDGE_WORD = /\b(\w)[\s,]+(\w)[\s,]+(\w)[\s,]+(\w)\b/g;
const SECONDS = 5;
const MOST_SECONDS = 3600;
/** Each may take its full share of memory. */
const MOST_PROCESSES = 4;

export const SCORE_FLAGS: Flag[] = [
  {
    name: 'surface',
    takes: 'LIST',
    help: `Any of ${ALL_SURFACES.join(', ')}; an edge word that unrolls, such as mamA; or all, for those six. Default: ${DEFAULTS.surface}`,
  },
  { name: 'rooms', takes: 'N', help: `How many on each surface. Default: ${DEFAULTS.rooms}` },
  {
    name: 'seed',
    takes: 'N',
    help: `A seed deals the same rooms in every release. Default: ${DEFAULTS.seed}`,
  },
  {
    name: 'sides',
    takes: 'RANGE',
    help: `Of both sides, as in 10-16, or of rows and then columns. Default: ${DEFAULTS.sides}`,
  },
  {
    name: 'dock',
    takes: 'arrow|round',
    help: `A round dock has no F, and always reads 0. Default: ${DEFAULTS.dock}`,
  },
  {
    name: 'seconds',
    takes: 'N',
    help: `How long a robot may take in one room. Default: ${SECONDS}`,
  },
  { name: 'json', help: 'Print a list of rows as JSON, in place of the table.' },
];

/** Robots may stand before, among or after the flags. */
async function readArguments(args: string[]): Promise<{ robots: string[]; flags: Flags }> {
  const options = Object.fromEntries(
    SCORE_FLAGS.map(({ name, takes }) => [name, { type: takes ? 'string' : 'boolean' } as const]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const others = new Set(tokens.filter(({ kind }) => kind !== 'option').map(({ index }) => index));
  const flags = await readFlags(
    args.filter((_, index) => !others.has(index)),
    SCORE_FLAGS,
  );
  return { robots: positionals, flags };
}

function readSeconds(typed = String(SECONDS)): number {
  const seconds = Number(typed.replace(/\s*s$/i, ''));
  if (seconds > 0 && seconds <= MOST_SECONDS) return seconds;
  const message = `Found “${typed}”, but seconds is a number above 0, up to ${MOST_SECONDS}.`;
  throw new FigureError({ message, param: 'seconds' });
}

/** The options for each surface. A slip in them is the teacher's, so it is found before any robot runs. */
async function readSettings(flags: Flags) {
  const option = (name: string) => flags.get(name)?.at(-1)?.trim();
  const shared = Object.fromEntries(
    ['rooms', 'seed', 'sides', 'dock'].map((name) => [name, option(name)]),
  );
  const arena = await loadArena();
  const surfaces = (flags.get('surface') ?? [DEFAULTS.surface])
    .map((list) => list.replace(SPACED_EDGE_WORD, '$1$2$3$4'))
    .flatMap((list) => list.trim().split(/\s*[,;]\s*|\s+(?!strip|bottle|plane|floor)/i))
    .flatMap((surface) => (surface.toLowerCase() === 'all' ? ALL_SURFACES : surface))
    .map((surface) => arena.deal({ ...shared, surface }, 0).surface);
  return {
    courses: [...new Set(surfaces)].map((surface) => ({ ...shared, surface })),
    seconds: readSeconds(option('seconds')),
    json: isOn(option, 'json'),
  };
}

async function outcomeOf(entry: Entry, options: ScoreOptions, seconds: number): Promise<Outcome> {
  if ('entrant' in entry) return supervise({ entrant: entry.entrant, options, seconds });
  const failure = { message: entry.unreadable, line: null };
  return { ending: { failure }, room: null, printed: [], prints: 0 };
}

function rowOf(robot: string, options: ScoreOptions, { ending, room, prints }: Outcome): Row {
  const { surface, rooms } = readOptions(options);
  if ('score' in ending) return { robot, surface, ...ending.score, prints, error: null };
  const error = { ...ending.failure, room };
  return { robot, surface, rooms, cleaned: null, cutOff: null, moves: null, prints, error };
}

function echo({ robot, surface }: Row, { printed, prints }: Outcome): void {
  const unshown = prints - printed.length;
  const lines = unshown > 0 ? [...printed, `… and ${unshown.toLocaleString('en')} more.`] : printed;
  for (const line of lines) console.error(harmless(`${robot} on ${surface} printed: ${line}`));
}

/** Returns what goes to standard output. What the robots print goes to standard error. */
export async function scoreRobots(args: string[]): Promise<string> {
  const { robots, flags } = await readArguments(args);
  if (robots.length === 0) throw new Error('Name a robot’s file: halftwist score robot.js');
  const { courses, seconds, json } = await readSettings(flags).catch((error) => {
    throw error instanceof FigureError ? new Error(`--${error.param}: ${error.message}`) : error;
  });
  const entries = await readEntries(robots);
  // A robot's failure is a result, but a file that is not there is a slip.
  if (entries.some((entry) => 'unreadable' in entry)) process.exitCode = 1;

  const jobs = entries.flatMap((entry) => courses.map((options) => ({ entry, options })));
  const waiting = jobs.entries();
  const rows: Row[] = [];
  const showProgress = (text: string) =>
    process.stderr.isTTY && process.stderr.write(`\r\x1b[K${text}`);
  let finished = 0;
  const work = async () => {
    for (const [place, { entry, options }] of waiting) {
      showProgress(`Scored ${finished} of ${jobs.length}`);
      const outcome = await outcomeOf(entry, options, seconds);
      finished++;
      showProgress('');
      rows[place] = rowOf(entry.name, options, outcome);
      echo(rows[place], outcome);
    }
  };
  await Promise.all(Array.from({ length: Math.min(cores(), MOST_PROCESSES) }, work));
  return json ? `${JSON.stringify(rows, null, 2)}\n` : table(rows);
}

// The process that runs one robot on one surface. It reads a Job, and writes Messages.
import { writeSync } from 'node:fs';
import { json } from 'node:stream/consumers';
import { formatWithOptions, types } from 'node:util';
import { loadArena } from '../../robot/arena.ts';
import { CutOff } from '../../robot/bot.ts';
import { readOptions } from '../../robot/options.ts';
import { summarise, type Trial } from '../../robot/trial.ts';
import { Refusal } from './guards.ts';
import { lineOf, loadRobot } from './realm.ts';
import {
  type Ending,
  type Failure,
  type Job,
  type Message,
  MOST_MEGABYTES,
  type Room,
  TOO_LARGE,
  tooSlow,
} from './shapes.ts';

/** Written to directly, since a stream would wait for a robot that never yields. */
const STANDARD_OUTPUT = 1;
const PRINTS_KEPT = 20;
const LONGEST_TEXT = 300;
/** Few, since one turn can take a great deal of memory. */
const TURNS_BETWEEN_LOOKS = 8;

const { entrant, options, seconds } = (await json(process.stdin)) as Job;
const arena = await loadArena();

let room: Room | null = null;
let deadline = 0;
let prints = 0;
let turnsLeft = 0;
let lookedAt = 0;
let lastThrow: number | undefined;

function send(message: Message): void {
  writeSync(STANDARD_OUTPUT, `${JSON.stringify(message)}\n`);
}

function end(ending: Ending): never {
  send({ ...ending, prints });
  process.exit();
}

function begin(next: Room | null): void {
  room = next;
  send({ room });
  deadline = Date.now() + 1000 * seconds;
}

function worded(...values: unknown[]): string {
  // A value's own inspector would be handed things from this realm.
  const text = formatWithOptions({ customInspect: false, breakLength: Infinity }, ...values);
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text;
}

function print(...values: unknown[]): void {
  if (++prints <= PRINTS_KEPT) send({ printed: worded(...values) });
}

function looping(line: number): void {
  if (--turnsLeft > 0) return;
  const now = Date.now();
  if (now !== lookedAt) {
    // Nothing is reset, so every loop throws this in turn, however the robot catches it.
    if (room && arena.cutOff) throw new CutOff();
    if (now > deadline) end({ failure: { message: tooSlow(seconds), line } });
    if (process.memoryUsage.rss() > MOST_MEGABYTES * 2 ** 20)
      end({ failure: { message: TOO_LARGE, line } });
  }
  lookedAt = now;
  turnsLeft = TURNS_BETWEEN_LOOKS;
}

function throwing(line: number): void {
  lastThrow = line;
}

function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Refusal) return { message: thrown.message, line: thrown.line };
  if (types.isNativeError(thrown))
    return { message: worded(String(thrown)), line: lineOf(thrown) ?? null };
  return { message: worded('It threw %O.', thrown), line: lastThrow ?? null };
}

// A promise that the robot has dropped is no part of its score.
process.on('unhandledRejection', () => {});

try {
  begin(null);
  const robot =
    'source' in entrant
      ? await loadRobot(entrant.source, { looping, throwing }, print)
      : entrant.explorer;
  const { rooms } = readOptions(options);
  const trials: Omit<Trial, 'commands'>[] = [];
  for (let index = 0; index < rooms; index++) {
    const dealt = arena.deal(options, index);
    begin({ index, ...dealt });
    const { commands: _, ...trial } = arena.tryRoom(robot, dealt);
    trials.push(trial);
  }
  end({ score: summarise(trials) });
} catch (thrown) {
  end({ failure: failureOf(thrown) });
}

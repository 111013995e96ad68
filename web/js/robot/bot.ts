// The `bot` that a robot is handed. Every answer is a fresh copy, which the robot may change.
import type { RobotModule } from './module.ts';
import type { Bot, Command, Lead } from './types.ts';

const COMMANDS: readonly Command[] = ['^', '>', 'v', '<'];
const SPELLINGS = new Map(
  ['^ u n ↑ ⬆ up north', '> r e → ➡ right east', 'v d s ↓ ⬇ down south', '< l w ← ⬅ left west'] //
    .flatMap((words, number) => words.split(' ').map((word) => [word, number] as const)),
);
const GROUNDS = [null, 'floor', 'blocked'] as const;
/** No robot is allowed enough commands to go further. */
const FURTHEST = 4_000_000;

/** Thrown through a robot that has used up its commands, to end it. */
export class CutOff extends Error {
  override name = 'CutOff';
  override message = 'The robot has used up its commands.';
}

/** A value as a message names it. */
export function shown(value: unknown): string {
  if (typeof value === 'string') return `“${value.length > 40 ? `${value.slice(0, 40)}…` : value}”`;
  if (Array.isArray(value)) return 'a list';
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function commandNumber(typed: unknown): number {
  // Phones put U+FE0F after an arrow.
  const number =
    typeof typed === 'string'
      ? (SPELLINGS.get(typed) ?? SPELLINGS.get(typed.replace('\uFE0F', '').trim().toLowerCase()))
      : undefined;
  if (number !== undefined) return number;
  throw new TypeError(
    `Found ${shown(typed)}, but move takes one command: ^ > v <, U R D L, N E S W or a word such as up.`,
  );
}

function coordinate(value: number): number {
  if (Number.isInteger(value) && Math.abs(value) <= FURTHEST) return value;
  throw new TypeError(
    `Found ${shown(value)}, but known takes a row and a column: whole numbers within 4,000,000 of 0.`,
  );
}

function count(most: number): number {
  if (most === Infinity || (Number.isInteger(most) && most >= 0)) return Math.min(most, FURTHEST);
  throw new TypeError(
    `Found ${shown(most)}, but frontier takes a whole number from 0, or nothing.`,
  );
}

function unpacked(numbers: Int32Array): Lead[] {
  let place = 0;
  const take = () => numbers[place++] as number;
  const leads: Lead[] = [];
  while (place < numbers.length) {
    const lead: Lead = { row: take(), col: take(), route: [] };
    for (let left = take(); left > 0; left--) lead.route.push(COMMANDS[take()] as Command);
    leads.push(lead);
  }
  return leads;
}

/** A bot for the room that the module has just entered. After `close`, or the cut-off, it only throws. */
export function openBot(
  module: RobotModule,
  onCommand?: (command: Command) => void,
): { bot: Bot; close(): void } {
  let cutOff: CutOff | undefined;
  let closed = false;
  const live = () => {
    if (closed) throw new Error('This bot belongs to an earlier room. Use the one you are given.');
    if (cutOff) throw cutOff;
    return module;
  };

  const bot: Bot = {
    move(typed) {
      const number = commandNumber(typed);
      const moved = live().move(number);
      if (!moved && module.cutOff()) {
        cutOff = new CutOff();
        throw cutOff;
      }
      onCommand?.(COMMANDS[number] as Command);
      return moved;
    },
    dock: () => live().dock() || null,
    map: {
      get at() {
        return { row: live().row(), col: module.col() };
      },
      known: (row, col) => GROUNDS[live().known(coordinate(row), coordinate(col))],
      get group() {
        return live().group();
      },
      frontier: (most = Infinity) => unpacked(live().frontier(count(most))),
    },
  };
  return {
    bot,
    close() {
      closed = true;
    },
  };
}

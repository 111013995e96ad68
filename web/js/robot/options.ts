// Reads the options of `score` as people type them. The module reads the surface and the seed.
import { FigureError } from '../core/error.ts';
import { shown } from './bot.ts';
import type { ScoreOptions } from './types.ts';

export const DEFAULTS = { surface: 'mobius', rooms: 200, seed: 1, sides: '3-8x3-9', dock: 'arrow' };
const LONGEST_SIDE = 256;
const MOST_ROOMS = 1_000_000;

function refusal(param: string, value: unknown, expected: string): FigureError {
  return new FigureError({ message: `Found ${shown(value)}, but ${param} is ${expected}.`, param });
}

function readRooms(typed: unknown): number {
  const rooms = Number(String(typed).replace(/(?<=\d)[,\s](?=\d{3}\b)/g, ''));
  if (Number.isInteger(rooms) && rooms >= 1 && rooms <= MOST_ROOMS) return rooms;
  throw refusal('rooms', typed, 'a whole number from 1 to 1,000,000');
}

function readRange(typed: string): [least: number, most: number] | undefined {
  const [, first, last = first] = /^(\d+)(?:(?:[-–—,]|\.\.|to)(\d+))?$/.exec(typed) ?? [];
  const [least, most] = [Number(first), Number(last)];
  return least >= 1 && least <= most && most <= LONGEST_SIDE ? [least, most] : undefined;
}

function readSides(typed: unknown): [number, number, number, number] {
  const parts = String(typed)
    .trim()
    .toLowerCase()
    .split(/\s*[x×*]\s*/);
  const ranges = parts.map((part) => readRange(part.replace(/(?<!\d) +| +(?!\d)/g, '')));
  const [rows, cols] = [ranges[0], ranges.at(-1)];
  if (rows && cols && ranges.length <= 2) return [...rows, ...cols];
  throw refusal('sides', typed, 'a range within 1 to 256, or rows by columns: 10-16, 3-8x3-9, 5x7');
}

export function readDock(typed: unknown): 'arrow' | 'round' {
  const dock = String(typed).trim().toLowerCase();
  if (dock === 'arrow' || dock === 'round') return dock;
  throw refusal('dock', typed, 'arrow or round');
}

export function readOptions(options: ScoreOptions) {
  const stranger = Object.keys(options).find((name) => !Object.hasOwn(DEFAULTS, name));
  if (stranger !== undefined) {
    const message = `Found ${shown(stranger)}, but the options are surface, rooms, seed, sides and dock.`;
    throw new FigureError({ message, param: stranger });
  }
  return {
    surface: String(options.surface ?? DEFAULTS.surface),
    rooms: readRooms(options.rooms ?? DEFAULTS.rooms),
    seed: String(options.seed ?? DEFAULTS.seed),
    sides: readSides(options.sides ?? DEFAULTS.sides),
    dock: readDock(options.dock ?? DEFAULTS.dock),
  };
}

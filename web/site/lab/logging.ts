// In the worker: what a robot logs, as a bounded amount of text.
import { WORDS } from './words.ts';

const MOST_LINES = 500;
const LONGEST_LINE = 1000;
const MOST_ITEMS = 30;
const DEEPEST = 4;

function listed<Item>(items: Iterable<Item>, show: (item: Item) => string): string {
  const shown: string[] = [];
  for (const item of items) {
    if (shown.length === MOST_ITEMS) return `${shown.join(', ')}, …`;
    shown.push(show(item));
  }
  return shown.join(', ');
}

/** A value, much as it would be written in code. */
export function inspect(value: unknown, within: unknown[] = []): string {
  if (typeof value === 'string') return `'${value.slice(0, LONGEST_LINE)}'`;
  if (typeof value === 'function') return `${value.name || 'function'}()`;
  if (typeof value !== 'object' || !value) return String(value);
  if (value instanceof Error || value instanceof Date || value instanceof RegExp) return `${value}`;
  if (within.length === DEEPEST || within.includes(value)) return '…';
  const inner = (item: unknown) => inspect(item, [...within, value]);
  if (value instanceof Map)
    return `Map { ${listed(value, ([key, item]) => `${inner(key)} => ${inner(item)}`)} }`;
  if (value instanceof Set) return `Set { ${listed(value, inner)} }`;
  if (Symbol.iterator in value && 'length' in value)
    return `[${listed(value as Iterable<unknown>, inner)}]`;
  return `{ ${listed(Object.entries(value), ([key, item]) => `${key}: ${inner(item)}`)} }`;
}

/** Each line is sent at once, since the robot may never come back. */
export function captureConsole(send: (text: string) => void): void {
  let lines = 0;
  function log(...values: unknown[]): void {
    if (lines++ === MOST_LINES) send(WORDS.tooManyLines(MOST_LINES));
    if (lines > MOST_LINES) return;
    const text = values.map((one) => (typeof one === 'string' ? one : inspect(one))).join(' ');
    send(text.length > LONGEST_LINE ? `${text.slice(0, LONGEST_LINE)}…` : text);
  }
  for (const level of ['log', 'info', 'warn', 'error', 'debug', 'dir', 'table'] as const)
    console[level] = log;
}

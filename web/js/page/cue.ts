// The language of cues. It does nothing to the page.

import { FigureError } from '../core/error.ts';
import { ENGLISH, type Language } from '../core/language.ts';

/** `text` is the order as its author wrote it. */
export type Order = { text: string } & (
  | { kind: 'keep' | 'play' | 'run' | 'action' }
  | { kind: 'step'; to: string }
  | { kind: 'slide'; param: string; to: number }
);

export interface Cue {
  /** Without any, the figure is only put back as its markup has it. */
  text?: string;
  source?: HTMLElement;
  /** The reader did not ask for it, but scrolled or turned to it. */
  isScene?: boolean;
  /** For a scene that begins with `keep`: those that it builds on, from the markup's state. */
  earlier?: string[];
  /** The page has only now found which scene it is at. */
  isArrival?: boolean;
}

export interface LastCue {
  text: string;
  /** The button or scene that gave it. */
  source?: HTMLElement;
  /** A link to the state in which its first order found the figure. */
  from: string;
}

/** How long a `slide` takes. */
export const SLIDE_SECONDS = 3.2;

/** A message quotes no more of an order than this. */
const LONGEST_QUOTE = 60;

/** Where a `slide` has come to after that share of its time. */
export function slidTo(from: number, to: number, share: number): number {
  const eased = share * share * (3 - 2 * share);
  return share < 1 ? Number((from + (to - from) * eased).toFixed(3)) : to;
}

/** Names the order that a refusal is about. */
export function wrongOrder(
  text: string,
  cause: FigureError | string,
  language: Language,
): FigureError {
  const quote = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const { words, param } = typeof cause === 'string' ? { words: cause, param: undefined } : cause;
  const blame = language.say('The cue’s order “{order}” is wrong.', { order: quote });
  return new FigureError({ message: `${blame} ${words}`, param });
}

function parseOrder(text: string, place: number, language: Language): Order {
  const [verb, ...words] = text.toLowerCase().split(/\s+/);
  if (verb === 'step') return { text, kind: 'step', to: words.join(' ') };
  if (verb === 'slide') {
    const [param = '', typed = ''] = words;
    const to = Number(typed.replace(',', '.'));
    if (words.length === 2 && Number.isFinite(to)) return { text, kind: 'slide', param, to };
    const advice = language.say('Expected a parameter and a number, as in “slide roll 1”.');
    throw wrongOrder(text, advice, language);
  }
  // Later on, `keep` may be an action of the figure's own.
  const isOurs = verb === 'play' || verb === 'run' || (verb === 'keep' && place === 0);
  return { text, kind: isOurs && words.length === 0 ? verb : 'action' };
}

/** Orders are split by `;`, and `\;` is a semicolon within one. Only a figure can judge an action. */
export function parseCue(text: string, language = ENGLISH): Order[] {
  return text
    .split(/(?<!\\);/)
    .map((order) => order.replaceAll('\\;', ';').trim())
    .filter(Boolean)
    .map((order, place) => parseOrder(order, place, language));
}

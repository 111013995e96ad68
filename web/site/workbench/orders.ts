// Boils what an author did down to the few orders that say it.
import type { Figure } from 'halftwist/core';

const SEEK = /^step /;
const SETTING = /^(?:set|slide) (\S+) /;
const COMMANDS = /^[\^>v<]+$/;
/** Verbs that take any number of fields, so that two of them make one. */
const PAINTING = /^(furnish|clear|cell|hole) (?=\d)/;

/** One order that does the work of two in a row, if there is one. */
function merged(last: string, next: string, sliders: string[]): string | undefined {
  if (SEEK.test(next) && (SEEK.test(last) || last === 'play')) return next;
  if (next === last && (next === 'play' || next === 'run')) return next;
  if (next.startsWith('orbit ') && last.startsWith('orbit ')) return next;
  if (COMMANDS.test(last) && COMMANDS.test(next)) return last + next;

  const param = SETTING.exec(next)?.[1];
  if (param && param === SETTING.exec(last)?.[1])
    return sliders.includes(param) ? next.replace(/^set/, 'slide') : next;

  const verb = PAINTING.exec(next)?.[0];
  return verb && last.startsWith(verb) ? `${last} ${next.slice(verb.length)}` : undefined;
}

/** `sliders` names the parameters whose drag becomes a `slide`. */
export function compacted(actions: string[], sliders: string[]): string[] {
  const orders: string[] = [];
  for (let action of actions) {
    for (let last = orders.at(-1); last !== undefined; last = orders.at(-1)) {
      const both = merged(last, action, sliders);
      if (both === undefined) break;
      action = both;
      orders.pop();
    }
    orders.push(action);
  }
  return orders;
}

export type Timeline = Pick<Figure, 'step' | 'steps' | 'marks'>;

/** A step by the name that best outlasts a change of the room. */
export function stepName({ step, steps, marks }: Timeline): string {
  if (step === 0) return '0';
  if (step === steps) return 'end';
  const isFirstOfItsKind = (id: string) => marks.find((mark) => mark.id === id)?.step === step;
  return marks.find(({ id }) => isFirstOfItsKind(id))?.id ?? String(step);
}

// Which of an author's captions holds at a step, and what it says there. Nothing here needs the DOM.
import { ENGLISH, type Language, unmarked } from '../core/language.ts';
import type { Session } from '../core/session.ts';
import type { Facts } from '../core/types.ts';
import { FACT } from './author-captions.ts';

export interface AuthorCaption {
  /** A step, `end`, a share or a mark's id. */
  from: string;
  text: string;
}

/** The step at which a caption begins, or why it has none: its mark may not be in this replay. */
export function startOf(from: string, session: Session): number | Error {
  try {
    return Math.min(session.stepOf(from), from === 'end' ? session.steps : Infinity);
  } catch (error) {
    return error as Error;
  }
}

/** The index of the caption that began last, or −1 before the first. */
export function indexAt(starts: (number | Error)[], step: number): number {
  const begun = starts.filter((start) => typeof start === 'number' && start <= step) as number[];
  return starts.lastIndexOf(Math.max(...begun));
}

/** A whole number may be a seed, or a field's name, so none is grouped. */
function asText(fact: unknown, language: Language): string {
  if (Array.isArray(fact)) return fact.map((item) => asText(item, language)).join(', ');
  if (typeof fact === 'number' && !Number.isInteger(fact))
    return fact.toLocaleString(language.tag, { maximumSignificantDigits: 4, useGrouping: false });
  if (fact === null) return unmarked(language.say('none'));
  return typeof fact === 'object' ? JSON.stringify(fact) : String(fact);
}

/** A name that is no fact stays as it was typed. */
export function filledIn(text: string, facts: () => Facts, language = ENGLISH): string {
  let known: Facts | undefined;
  return text.replace(FACT, (typed, name) => {
    known ??= facts();
    const key = factNamed(name, known);
    return key ? asText(known[key], language) : typed;
  });
}

export function factNamed(name: string, facts: Facts): string | undefined {
  return Object.keys(facts).find((key) => key.toLowerCase() === name.toLowerCase());
}

/** The caption for the session's present step, filled in, if there is one. */
export function captionAt(captions: AuthorCaption[], session: Session): string | undefined {
  const starts = captions.map(({ from }) => startOf(from, session));
  const caption = captions[indexAt(starts, session.step)];
  return caption && filledIn(caption.text, () => session.facts, session.language);
}

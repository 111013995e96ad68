// How the catalogue names an English template, and lists it.
import { chosen, countNames, PLACE } from './template.ts';

const WORDS_IN_ID = 4;
const SIGNS_IN_HASH = 4;

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/**
 * Its first words and a hash of it all, such as `a-new-field-x3k9`. A text that is reworded gets a
 * new id, so an old translation is never shown for it.
 */
export function idOf(english: string): string {
  const unaccented = chosen(english, () => false)
    .normalize('NFD')
    .replace(/\p{M}/gu, '');
  const words = unaccented.toLowerCase().match(/[a-z]+/g) ?? [];
  const hash = hashOf(english).toString(36).slice(-SIGNS_IN_HASH);
  return [...words.slice(0, WORDS_IN_ID), hash].join('-');
}

/** Its ids and plain templates: one, or one for each way that its counts can be singular or plural. */
export function entriesOf(english: string): [id: string, template: string][] {
  const counts = countNames(english);
  const ways = counts.reduce<string[][]>(
    (before) => before.flatMap((forms) => ['one', 'other'].map((form) => [...forms, form])),
    [[]],
  );
  return ways.map((forms) => [
    [idOf(english), ...forms].join('.'),
    chosen(english, (name) => forms[counts.indexOf(name)] === 'one'),
  ]);
}

/** The template without its words, which is all that the check of a translation needs. */
export function placesOnly(english: string): string {
  const number = (words: string) => (words.includes('#') ? '#' : '');
  const places = [...english.matchAll(PLACE)].map(([place, name, one, other = '']) =>
    one === undefined ? place : `{${name}:${number(one)}|${number(other)}}`,
  );
  return places.join('');
}

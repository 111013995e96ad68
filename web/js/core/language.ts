// What the script says to a reader. docs/languages.md tells how the catalogue is gathered.
import { chosen, filled } from './template.ts';

/** A number from the module, which has settled its decimals: "-1234.50". */
export interface Digits {
  digits: string;
  percent: boolean;
}

export type Fillings = Record<string, string | number | Digits>;

/** A text that the language lacks is said in English between these, as in base/say.h. */
export const ENGLISH_BEGINS = '\u2066';
export const ENGLISH_ENDS = '\u2069';

export interface Language {
  /** Such as "de-CH". */
  readonly tag: string;
  /** A whole sentence or label: `say('{count:# step|# steps} to go.', { count })`. */
  say(english: string, fillings?: Fillings): string;
  /** The same, but nothing if the catalogue lacks it. English has no need of one. */
  translate?(english: string, fillings: Fillings): string | undefined;
  /** The catalogue's templates by their ids, for a file that must carry them. */
  readonly messages?: Record<string, string>;
}

export const ENGLISH: Language = {
  tag: 'en',
  say: (english, fillings = {}) =>
    filled(
      chosen(english, (name) => fillings[name] === 1),
      (name) => fillings[name]?.toLocaleString('en'),
    ),
};

/** Marks a template that is kept, in a table or a condition, to be said later. */
export function en(english: string): string {
  return english;
}

/** The words without the marks round what is English, for where only text can go. */
export function unmarked(words: string): string {
  return words.replace(/[\u2066\u2069]/g, '');
}

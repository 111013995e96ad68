// Puts said words on the page. They stay text, and what had to be said in English is marked as such.
import { SaidError } from '../core/error.ts';
import { ENGLISH_BEGINS, ENGLISH_ENDS, type Language, unmarked } from '../core/language.ts';
import { make, setAttribute } from './dom.ts';

/** Stretches of the words that are by turns in the figure's language and in English. */
function stretchesOf(words: string): string[] {
  const stretches = [''];
  // One English text may fill a place in another.
  let depth = 0;
  for (const piece of words.split(/([\u2066\u2069])/)) {
    const wasEnglish = depth > 0;
    if (piece === ENGLISH_BEGINS) depth++;
    else if (piece === ENGLISH_ENDS) depth = Math.max(depth - 1, 0);
    else stretches[stretches.length - 1] += piece;
    if (wasEnglish !== depth > 0) stretches.push('');
  }
  return stretches;
}

/** Whether the language lacked every word of them. */
export function isEnglish(words: string): boolean {
  const stretches = stretchesOf(words);
  return stretches.length > 1 && stretches.every((text, at) => at % 2 || !/\p{L}/u.test(text));
}

/** Marks words that no catalogue has, such as a browser's own. */
export function asEnglish(words: string): string {
  return `${ENGLISH_BEGINS}${words}${ENGLISH_ENDS}`;
}

export function englishSpan(...children: (Node | string)[]): HTMLElement {
  return make('span', { lang: 'en', dir: 'ltr' }, ...children);
}

/** The children of an element that says the words. */
export function nodesOf(words: string): (Node | string)[] {
  if (isEnglish(words)) return [englishSpan(unmarked(words))];
  return stretchesOf(words).flatMap((text, at) => (!text ? [] : at % 2 ? englishSpan(text) : text));
}

const written = new WeakMap<Element, string>();

/** For an element that nothing else writes in. Unchanged words are left alone. */
export function write(element: Element, words: string): void {
  if (written.get(element) !== words) element.replaceChildren(...nodesOf(words));
  written.set(element, words);
}

/** Gives an element its name for a screen reader. An attribute has no language but its element's. */
export function named<Named extends Element>(element: Named, words: string): Named {
  setAttribute(element, 'aria-label', unmarked(words));
  setAttribute(element, 'lang', isEnglish(words) ? 'en' : '');
  return element;
}

/** Fills an element whose name may be English while its children are not. */
export function fillNamed(element: HTMLElement, children: HTMLElement[], language: Language): void {
  if (element.lang) for (const child of children) child.lang ||= language.tag;
  element.replaceChildren(...children);
}

/** An option holds only text. */
export function option(value: string, words: string): HTMLOptionElement {
  return make('option', { value, ...(isEnglish(words) && { lang: 'en' }) }, unmarked(words));
}

/** What a reader is told of a failure. If it speaks only English, a sentence of theirs comes first. */
export function wordsOfFault(
  fault: Error,
  language: Language,
  lead = language.say('That did not work.'),
): string {
  if (fault instanceof SaidError) return fault.words;
  return language.messages ? `${lead} ${asEnglish(fault.message)}` : fault.message;
}

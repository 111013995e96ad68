// The address of a sentence: `#cue:its-first-words:digest`. It only ever picks one of the page's own
// cues. Either half is enough, so it outlasts a change to the words or a change to the orders.
import { BUTTONS, SCENES } from './selectors.ts';

const WORDS_KEPT = 6;
const LETTERS_KEPT = 48;
const FRAGMENT = /^#cue:([^:]*):([a-z\d]+)(?::(\d+))?/;

function wordsOf(source: HTMLElement): string {
  const words = source.textContent.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const letters = [...words.slice(0, WORDS_KEPT).join('-')];
  return encodeURIComponent(letters.slice(0, LETTERS_KEPT).join(''));
}

function digestOf({ dataset }: HTMLElement): string {
  let digest = 0;
  for (const character of `${dataset.for}:${dataset.cue ?? dataset.scene}`.replace(/\s/g, ''))
    digest = (31 * digest + (character.codePointAt(0) as number)) % 36 ** 5;
  return digest.toString(36);
}

/** Those that match in both ways, or else in their orders, or else in their words. */
function matching(words: string, digest: string): HTMLElement[] {
  const all = [...document.querySelectorAll<HTMLElement>(`${BUTTONS}, ${SCENES}`)];
  const byWords = all.filter((source) => words && wordsOf(source) === words);
  const byOrders = all.filter((source) => digestOf(source) === digest);
  const byBoth = byWords.filter((source) => byOrders.includes(source));
  return [byBoth, byOrders, byWords].find((found) => found.length > 0) ?? [];
}

/** reveal.js keeps the fragment for itself, as `#/slide/slide below/fragment`. */
function placeInDeck(source: HTMLElement): string | undefined {
  const slide = source.closest('.reveal .slides section');
  if (!slide) return;
  const indexOf = (one: Element) =>
    [...(one.parentElement?.querySelectorAll(':scope > section') ?? [])].indexOf(one);
  const stack = slide.parentElement?.closest('.slides section');
  const place = stack ? [indexOf(stack), indexOf(slide)] : [indexOf(slide), 0];
  const fragment = source.closest<HTMLElement>('.fragment')?.dataset.fragmentIndex;
  return `/${[...place, ...(fragment ? [fragment] : [])].join('/')}`;
}

/** The page's address, with a fragment that scrolls to that sentence and plays its cue. */
export function addressOf(source: HTMLElement): string {
  const [words, digest] = [wordsOf(source), digestOf(source)];
  const place = matching(words, digest).indexOf(source);
  const address = new URL(location.href);
  address.hash = placeInDeck(source) ?? `cue:${words}:${digest}${place > 0 ? `:${place + 1}` : ''}`;
  return address.href;
}

export function sourceAt(fragment: string): HTMLElement | undefined {
  const [, words = '', digest, place = 1] = FRAGMENT.exec(fragment.replace(/%3A/gi, ':')) ?? [];
  const found = digest ? matching(words, digest) : [];
  return found[Number(place) - 1] ?? found[0];
}

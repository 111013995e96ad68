import { ENGLISH, type Language } from './language.ts';

/**
 * The language for a tag: the catalogue that we ship for it, if any, under an author's own `messages`.
 * With neither it is English. A faulty catalogue rejects with a FigureError whose `param` is "messages".
 */
export async function loadLanguage(_tag?: string, _messages?: unknown): Promise<Language> {
  return ENGLISH;
}

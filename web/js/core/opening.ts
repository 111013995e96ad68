import { loadEngine } from './engine.ts';
import { loadLanguage } from './languages.ts';
import { bounded } from './limits.ts';
import { Session } from './session.ts';
import { unhurried } from './slices.ts';
import { figureIn, subjectOf } from './subjects.ts';
import type { FactsOf, Figure, LanguageOptions, Params, ParamsOf } from './types.ts';

/** Opens a figure. Bad input rejects with a FigureError. Close it when you have done with it. */
export function open<Id extends string>(
  figure: Id,
  params?: ParamsOf<Id>,
): Promise<Figure<FactsOf<Id>>>;
export async function open(figure: string, given: ParamsOf<string> = {}): Promise<Figure> {
  const { lang, messages, ...params } = given ?? {};
  const id = bounded(figure, 'figure');
  const [engine, language] = await Promise.all([
    loadEngine(subjectOf(id)),
    loadLanguage(lang, messages),
  ]);
  return unhurried(Session.opening(engine, id, params as Params, language));
}

/** Opens a figure as it was when its `link` was read. */
export async function openLink(
  link: string,
  { lang, messages }: LanguageOptions = {},
): Promise<Figure> {
  const text = bounded(link, 'link');
  const [engine, language] = await Promise.all([
    loadEngine(subjectOf(figureIn(text))),
    loadLanguage(lang, messages),
  ]);
  return unhurried(Session.openingLink(engine, text, language));
}

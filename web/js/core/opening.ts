import { loadEngine } from './engine.ts';
import { bounded } from './limits.ts';
import { Session } from './session.ts';
import { unhurried } from './slices.ts';
import { figureIn, subjectOf } from './subjects.ts';
import type { FactsOf, Figure, Params, ParamsOf } from './types.ts';

/** Opens a figure. Bad input rejects with a FigureError. Close it when you have done with it. */
export function open<Id extends string>(
  figure: Id,
  params?: ParamsOf<Id>,
): Promise<Figure<FactsOf<Id>>>;
export async function open(figure: string, params: Params = {}): Promise<Figure> {
  const id = bounded(figure, 'figure');
  return unhurried(Session.opening(await loadEngine(subjectOf(id)), id, params));
}

/** Opens a figure as it was when its `link` was read. */
export async function openLink(link: string): Promise<Figure> {
  const text = bounded(link, 'link');
  return unhurried(Session.openingLink(await loadEngine(subjectOf(figureIn(text))), text));
}

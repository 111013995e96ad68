// halftwist/core: the figures without a page. It works in Node, in workers and in browsers.
import { loadEngine } from './core/engine.ts';
import { bounded } from './core/limits.ts';
import { Session } from './core/session.ts';
import { unhurried } from './core/slices.ts';
import { figureIn, subjectOf } from './core/subjects.ts';
import type { FactsOf, Figure, FigureSchema, Params, ParamsOf } from './core/types.ts';

export { FigureError } from './core/error.ts';
export type * from './core/types.ts';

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

/** Every figure's id, title and parameters. */
export async function figures(): Promise<FigureSchema[]> {
  return JSON.parse((await import('halftwist:schemas')).default);
}

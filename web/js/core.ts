// halftwist/core: the figures without a page. It works in Node, in workers and in browsers.
import { type Engine, loadEngine } from './core/engine.ts';
import { Session } from './core/session.ts';
import { unhurried } from './core/slices.ts';
import type { Figure, FigureSchema, Params } from './core/types.ts';

export { FigureError } from './core/error.ts';
export type * from './core/types.ts';

async function engine(): Promise<Engine> {
  const loaded = await loadEngine();
  await loaded.ready;
  return loaded;
}

/** Opens a figure. Bad input rejects with a FigureError. Close it when you have done with it. */
export async function open(figure: string, params: Params = {}): Promise<Figure> {
  return unhurried(Session.opening(await engine(), String(figure), params));
}

/** Opens a figure as it was when its `link` was read. */
export async function openLink(link: string): Promise<Figure> {
  return unhurried(Session.openingLink(await engine(), String(link)));
}

/** Every figure's id, title and parameters. */
export async function figures(): Promise<FigureSchema[]> {
  return JSON.parse((await engine()).call((module) => module.figures()));
}

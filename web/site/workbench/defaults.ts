// Finds the fewest parameters that give a state. One default may follow another, so it tries them.
import type { FigureSchema } from 'halftwist/core';
import { library } from './library.ts';

type Params = Record<string, string>;

export interface Essentials {
  params: Params;
  /** The rows of the `<pre>`, which stands for one parameter more. */
  rows: string[];
  /** Where the figure opens if it is not told. */
  step: number;
}

/** The step at which `given` opens, if it comes to just the parameters that are wanted. */
async function stepIfSame(id: string, given: Params, wanted: Params): Promise<number | undefined> {
  const { open } = await library();
  const figure = await open(id, given).catch((error) => {
    if (error.name !== 'FigureError') throw error;
  });
  if (!figure) return undefined;
  const { params, step } = figure;
  figure.close();
  return Object.keys(wanted).every((name) => params[name] === wanted[name]) ? step : undefined;
}

function without(params: Params, names: string[]): Params {
  return Object.fromEntries(Object.entries(params).filter(([name]) => !names.includes(name)));
}

export async function essentials(schema: FigureSchema, wanted: Params): Promise<Essentials> {
  let params = wanted;
  let step: number | undefined;
  const tryWithout = async (names: string[]) => {
    const fewer = without(params, names);
    const opened = await stepIfSame(schema.id, fewer, wanted);
    if (opened !== undefined) [params, step] = [fewer, opened];
  };
  // Most go at one stroke, which matters where a model takes a second to build.
  const usual = schema.params.filter((param) => param.default === wanted[param.name]);
  await tryWithout(usual.map(({ name }) => name));
  for (const name of Object.keys(params)) await tryWithout([name]);
  step ??= (await stepIfSame(schema.id, params, wanted)) ?? 0;

  const content = schema.content ?? '';
  const rows = params[content]?.split('/') ?? [];
  const drawn = { ...params, [content]: rows.map((row) => `  ${row}`).join('\n') };
  if (rows.length > 1 && (await stepIfSame(schema.id, drawn, wanted)) !== undefined)
    return { params: without(params, [content]), rows, step };
  return { params, rows: [], step };
}

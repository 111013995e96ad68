// Turns an author's ticks into `only` and `hide`, and back.
import { figures } from 'halftwist:registry';
import type { FigureSchema, PartSchema } from 'halftwist/core';
import type { Draft } from './draft.ts';

export interface Part extends PartSchema {
  /** It stands under More, unless it is brought out. */
  inMore: boolean;
  /** It goes under More if `only` names More and not it. */
  isSetting: boolean;
}

type Choice = Pick<Draft, 'off' | 'out'>;

export function partsOf({ id, parts, params }: FigureSchema): Part[] {
  const places = new Map(figures[id]?.parts?.map(([name, where]) => [name, where]));
  return parts.map((part) => {
    const inMore = places.get(part.name) === 'more';
    const isParam = part.name === 'preset' || params.some(({ name }) => name === part.name);
    return { ...part, inMore, isSetting: inMore || (isParam && part.kind === 'control') };
  });
}

export function isShown({ name, inMore }: Part, { off, out }: Choice): boolean {
  return !off.includes(name) && (!inMore || out.includes(name) || !off.includes('more'));
}

function written(lists: Record<string, Part[]>): Record<string, string> {
  const entries = Object.entries(lists).filter(([, parts]) => parts.length > 0);
  return Object.fromEntries(
    entries.map(([param, parts]) => [param, parts.map(({ name }) => name).join(' ')]),
  );
}

/** Whichever is shorter. Just `only` can bring a control out, and it may need `hide` to thin More. */
export function partParams(parts: Part[], choice: Choice): Record<string, string> {
  const hasMore = !choice.off.includes('more');
  const gone = parts.filter((part) => !isShown(part, choice));
  const outside = parts.filter(
    (part) => isShown(part, choice) && (!part.inMore || choice.out.includes(part.name)),
  );
  const byOnly = written({ only: outside, hide: gone.filter((part) => hasMore && part.isSetting) });
  const byHide = written({ hide: gone.filter((part) => hasMore || !part.inMore) });
  const isOnlyShorter = JSON.stringify(byOnly).length < JSON.stringify(byHide).length;
  return isOnlyShorter || outside.some((part) => part.inMore) ? byOnly : byHide;
}

export function choiceIn(parts: Part[], only = '', hide = ''): Choice {
  const [named, hidden] = [only.split(' '), hide.split(' ')];
  const isKept = ({ name, inMore, isSetting }: Part) =>
    !only || named.includes(name) || inMore || (isSetting && named.includes('more'));
  const names = (test: (part: Part) => boolean) => parts.filter(test).map(({ name }) => name);
  return {
    off: names((part) => hidden.includes(part.name) || !isKept(part)),
    out: names(({ name, inMore }) => inMore && named.includes(name)),
  };
}

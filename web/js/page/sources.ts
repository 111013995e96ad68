// The sentences of a page that give cues, and the figures that they are for.
import type { HalfTwistElement } from './element.ts';

const advised = new WeakSet<Element>();

/** An id that leads to no figure is reported in the console, once. */
export function figureFor(source: HTMLElement): HalfTwistElement | undefined {
  const id = source.dataset.for?.trim().replace(/^#/, '') ?? '';
  const root = source.getRootNode() as Partial<Document>;
  const found = root.getElementById?.(id) ?? document.getElementById(id);
  if (found?.matches('half-twist')) return found as HalfTwistElement;
  if (advised.has(source)) return;
  advised.add(source);
  const ids = [...document.querySelectorAll('half-twist[id]')].map((figure) => figure.id);
  const known = ids.length > 0 ? `The page has ${ids.join(', ')}.` : 'Give the figure an id.';
  console.warn('<half-twist>: %s', `data-for="${id}" is the id of no figure. ${known}`, source);
}

/** The figure has shown the fault. The console adds which sentence it came from. */
export function blame(source: Element): (error: Error) => void {
  return (error) => console.warn('<half-twist>: %s', error.message, source);
}

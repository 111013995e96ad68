import { type Entry, figures, longestInput } from 'halftwist:registry';
import { figureIn } from '../core/subjects.ts';

export const CONTROLS = ['full', 'compact', 'none'] as const;
/** The attributes that every figure takes. */
export const OPTIONS = ['figure', 'link', 'step', 'autoplay', 'run', 'controls', 'theme', 'alt'];
/** The parameters of all the figures. */
export const PARAMS = Object.values(figures).flatMap(({ params }) => params);

/** The figure that an element's markup asks for. */
export interface Request {
  link?: string;
  /** With a link, the link's own figure, if that can be read. */
  figure: string;
  params: Record<string, string>;
}

const UNKNOWN_FIGURE = { wide: 320, narrow: 400, params: [] };

export function word(element: Element, name: string): string {
  return element.getAttribute(name)?.trim().toLowerCase() ?? '';
}

export function entryFor(figure: string): Entry {
  return (Object.hasOwn(figures, figure) && figures[figure]) || UNKNOWN_FIGURE;
}

export function controlsOf(element: Element): (typeof CONTROLS)[number] {
  return CONTROLS.find((mode) => mode === word(element, 'controls')) ?? 'full';
}

export function isOn(element: Element, flag: 'autoplay' | 'run'): boolean {
  return element.hasAttribute(flag) && word(element, flag) !== 'false';
}

/** Attributes that are not in the figure's schema belong to the page, and are left alone. */
export function requestOf(element: Element): Request {
  const link = element.getAttribute('link')?.trim();
  if (link)
    return {
      link,
      figure: figureIn(link.slice(0, longestInput)) ?? word(element, 'figure'),
      params: {},
    };

  const figure = word(element, 'figure') || 'walk';
  const { params: names, content } = entryFor(figure);
  const params: Record<string, string> = {};
  const text = element.querySelector(':scope > pre')?.textContent;
  // A figure that takes no such text refuses it, under the name that it most often has.
  if (text) params[content ?? 'room'] = text;
  for (const name of names) {
    const value = element.getAttribute(name);
    if (value !== null) params[name] = value;
  }
  return { figure, params };
}

import { type Entry, figures, longestInput } from 'halftwist:registry';
import { figureIn } from '../core/subjects.ts';
import { wordsIn } from './layout.ts';

export const CONTROLS = ['full', 'compact', 'none'] as const;
/** The attributes that every figure takes. */
export const OPTIONS = [
  'figure',
  'link',
  'step',
  'autoplay',
  'run',
  'controls',
  'theme',
  'alt',
  'allow',
  'remember',
  'scale',
  'messages',
];
/** The words of `allow`, as the bits of Rights in scene/rights.h. */
export const RIGHTS = { drive: 1, orbit: 2, seek: 4, edit: 8, none: 0 };
/** The parameters of all the figures. */
export const PARAMS = Object.values(figures).flatMap(({ params }) => params);

/** The figure that an element's markup asks for. */
export interface Request {
  link?: string;
  /** With a link, the link's own figure, if that can be read. */
  figure: string;
  params: Record<string, string>;
}

/** It has the room of an ordinary figure, for its message. */
const UNKNOWN_FIGURE = { wide: 320, narrow: 400, params: [], parts: figures.walk?.parts };

export function word(element: Element, name: string): string {
  return element.getAttribute(name)?.trim().toLowerCase() ?? '';
}

export function entryFor(figure: string): Entry {
  return (Object.hasOwn(figures, figure) && figures[figure]) || UNKNOWN_FIGURE;
}

export function controlsOf(element: Element): (typeof CONTROLS)[number] {
  return CONTROLS.find((mode) => mode === word(element, 'controls')) ?? 'full';
}

/** What a reader may do, as a sum of `RIGHTS`. A word that is unknown allows nothing. */
export function rightsIn(allow: string): number {
  const words = wordsIn(allow);
  return Object.entries(RIGHTS)
    .filter(([name]) => words.length === 0 || words.includes(name))
    .reduce((sum, [, bit]) => sum + bit, 0);
}

export function rightsOf(element: Element): number {
  return rightsIn(word(element, 'allow'));
}

export function isOn(element: Element, flag: 'autoplay' | 'run' | 'remember'): boolean {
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

// The flags that say how a figure is shown, and their checks.
import { FigureError } from '../core/error.ts';
import type { Session } from '../core/session.ts';
import type { SvgOptions } from '../core/types.ts';
import { RIGHTS } from '../page/attributes.ts';
import { captionAt } from '../page/caption-text.ts';
import { wordsIn } from '../page/layout.ts';
import { fixTheme, parseColours } from '../share/colours.ts';
import type { Attributes, Look } from '../share/markup.ts';
import type { Flag } from './flags.ts';

/** A flag's last value, without the spaces around it. */
export type Option = (name: string) => string | undefined;

export const LOOK_FLAGS: Flag[] = [
  { name: 'width', takes: 'PIXELS', help: 'From 200 to 10000. Default: 760' },
  {
    name: 'theme',
    takes: 'light|dark|mono',
    help: 'By default a picture is light, and a page follows its reader. Mono is black on white.',
  },
  { name: 'colours', takes: 'LIST', help: 'Your own, such as “upright=#0a7f5c, paper=#fffaf0”.' },
  {
    name: 'caption',
    takes: 'TEXT',
    help: 'Your own, under the picture. A fact’s name in braces stands for its value.',
  },
];
export const HEIGHT_FLAG: Flag = {
  name: 'height',
  takes: 'PIXELS',
  help: 'For svg and png. With it a PNG has exactly that size, and without it twice the SVG’s.',
};
export const FONT_FLAG: Flag = {
  name: 'font',
  takes: 'FILE',
  help: 'For png: a font for the characters that ours lacks.',
};
export const PAGE_FLAGS: Flag[] = [
  { name: 'controls', takes: 'full|compact|none', help: 'For html: how many controls to show.' },
  {
    name: 'allow',
    takes: 'LIST',
    help: 'For html: what a reader may do, of drive, orbit, seek and edit, or none.',
  },
  { name: 'autoplay', help: 'For html: play on opening.' },
  { name: 'alt', takes: 'TEXT', help: 'For html: the figure’s name for a screen reader.' },
];

/** The option's value, if it was given. `expected` says in words what `fits` accepts. */
function checked(option: Option, name: string, fits: (value: string) => boolean, expected: string) {
  const value = option(name);
  if (value === undefined || fits(value.toLowerCase())) return value?.toLowerCase();
  throw new FigureError({ message: `Found “${value}”, but ${name} is ${expected}.`, param: name });
}

function oneOf(option: Option, name: string, choices: string[]): string | undefined {
  return checked(option, name, (value) => choices.includes(value), choices.join(' or '));
}

export function isOn(option: Option, name: string): boolean {
  return oneOf(option, name, ['true', 'false']) === 'true';
}

export function pixels(option: Option, name: 'width' | 'height'): number | undefined {
  const least = name === 'width' ? 200 : 150;
  const fits = (value: string) => Number(value) >= least && Number(value) <= 10_000;
  const given = checked(option, name, fits, `a number from ${least} to 10000`);
  return given === undefined ? undefined : Number(given);
}

function captionsOf(option: Option): Look['captions'] {
  const text = option('caption')?.replace(/\s+/g, ' ');
  return text ? [{ from: '0', text }] : [];
}

export function pictureOptions(session: Session, option: Option): SvgOptions {
  return {
    width: pixels(option, 'width'),
    height: pixels(option, 'height'),
    theme: option('theme')?.toLowerCase() as SvgOptions['theme'],
    colours: parseColours(option('colours') ?? ''),
    caption: captionAt(captionsOf(option), session),
  };
}

export function pageLook(option: Option): Look {
  const colours = parseColours(option('colours') ?? '');
  const areRights = (list: string) => wordsIn(list).every((word) => Object.hasOwn(RIGHTS, word));
  const given = {
    theme:
      oneOf(option, 'theme', ['auto', 'light', 'dark', 'mono']) ?? (fixTheme(colours) && 'light'),
    controls: oneOf(option, 'controls', ['full', 'compact', 'none']),
    allow: checked(option, 'allow', areRights, 'any of drive, orbit, seek and edit, or none'),
    autoplay: isOn(option, 'autoplay'),
    alt: option('alt'),
  };
  const options = Object.fromEntries(Object.entries(given).filter(([, value]) => value));
  return { options: options as Attributes, colours, captions: captionsOf(option) };
}

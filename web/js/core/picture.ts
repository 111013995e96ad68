// The options of a still picture, as they come from a script or a flag.
import { roles } from 'halftwist:registry';
import { FigureError } from './error.ts';
import { bounded } from './limits.ts';
import type { SvgOptions, Theme } from './types.ts';

export interface Picture {
  width: number;
  height: number | undefined;
  theme: Theme;
  /** 0xRRGGBB for each role. */
  palette: number[];
  caption: string;
}

/** How much of a wash is its strong colour. The rest is `surface`. */
const WASH_STRENGTH = { light: 0.18, dark: 0.28 };
const LONGEST_CAPTION = 10_000;

function refuse(param: string, found: unknown, expected: string): never {
  throw new FigureError({ message: `Found ${found}, but ${expected}.`, param });
}

function checkedSide(name: string, pixels: number, least: number): number {
  if (pixels >= least && pixels <= 10_000) return Number(pixels);
  return refuse(name, pixels, `${name} is from ${least} to 10,000`);
}

function rgbOf(colour: string): number {
  const digits = /^\s*#?([\da-f]{3}|[\da-f]{6})\s*$/i.exec(colour)?.[1];
  if (!digits) refuse('colours', `“${colour}”`, 'a colour is written like #1668b5');
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16);
}

function mixed(from: number, to: number, share: number): number {
  const level = (shift: number) =>
    Math.round((1 - share) * ((from >> shift) & 255) + share * ((to >> shift) & 255)) << shift;
  return level(16) | level(8) | level(0);
}

function paletteOf(theme: Theme, colours: Readonly<Record<string, string>>): number[] {
  const palette = new Map(roles.map((role) => [role.name, role[theme]]));
  const given = new Set<string>();
  for (const [typed, colour] of Object.entries(colours)) {
    const name = typed.trim().toLowerCase();
    if (!palette.has(name))
      refuse('colours', `“${typed}”`, `the colours are ${[...palette.keys()].join(', ')}`);
    palette.set(name, rgbOf(colour));
    given.add(name);
  }
  if (theme === 'mono') return roles.map(({ mono }) => mono);
  const rgb = (name: string) => palette.get(name) as number;
  for (const strong of given) {
    const wash = `${strong}-wash`;
    if (palette.has(wash) && !given.has(wash))
      palette.set(wash, mixed(rgb('surface'), rgb(strong), WASH_STRENGTH[theme]));
  }
  return [...palette.values()];
}

/** Checks the options, and fills them in. */
export function checkedPicture(options: SvgOptions): Picture {
  const { width = 760, height, theme = 'light', colours } = options;
  if (!['light', 'dark', 'mono'].includes(theme))
    refuse('theme', `“${theme}”`, 'theme is light, dark or mono');
  const caption = bounded(options.caption ?? '', 'caption').trim();
  if (caption.length > LONGEST_CAPTION)
    refuse('caption', `${caption.length} characters`, 'a caption has at most 10,000');
  return {
    width: checkedSide('width', width, 200),
    height: height === undefined ? undefined : checkedSide('height', height, 150),
    theme,
    palette: paletteOf(theme, colours ?? {}),
    caption,
  };
}

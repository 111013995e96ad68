// An author's colours as text, for a flag, an address and a style attribute.
import { roles } from 'halftwist:registry';
import { FigureError } from '../core/error.ts';

/** From the name of a role to #rrggbb. */
export type Colours = Record<string, string>;

const ENTRY = /^(?:--halftwist-)?([\w-]+)[=:]#?([\da-f]{3}|[\da-f]{6})$/;
/** These are light or dark, so the other theme's text or floor would be lost against them. */
const GROUND = ['paper', 'surface', 'ink'];

/** Reads `upright=#c00, paper=#fffaf0`. A colon will do for the sign, and the # may be left out. */
export function parseColours(text: string): Colours {
  const closed = text.toLowerCase().replace(/\s*([=:])\s*/g, '$1');
  const names = roles.map(({ name }) => name);
  const entries = (closed.match(/[^\s,;]+/g) ?? []).map((entry) => {
    const [, name = '', digits = ''] = ENTRY.exec(entry) ?? [];
    if (names.includes(name))
      return [name, `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`];
    const message = name
      ? `There is no colour “${name}”. The names are ${names.join(', ')}.`
      : `Found “${entry}”, but expected a name and a hex colour, as in upright=#0a7f5c.`;
    throw new FigureError({ message, param: 'colours' });
  });
  return Object.fromEntries(entries);
}

/** In the form that an address escapes least. */
export function writeColours(colours: Colours): string {
  return Object.entries(colours)
    .map(([name, colour]) => `${name}:${colour.slice(1)}`)
    .join(' ');
}

export function asStyle(colours: Colours): string {
  return Object.entries(colours)
    .map(([name, colour]) => `--halftwist-${name}: ${colour}`)
    .join('; ');
}

/** Whether they suit only the theme that they were chosen under. */
export function fixTheme(colours: Colours): boolean {
  return GROUND.some((name) => name in colours);
}

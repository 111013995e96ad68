// The figure that an address describes, for embed.html and the workbench.
import { parseColours } from '../share/colours.ts';
import { entryFor, OPTIONS } from './attributes.ts';
import { make } from './dom.ts';

/** The # before a link, written as %23. In a room it is furniture, and in a caption text. */
const ESCAPED_HASH = /%23(?=\d+\.)(?<![?&](?:room|board|caption[^=&]*)=[^&]*)/;
/** Trackers append `?key=` to an address that has a query already. */
const SECOND_QUERY = /(?!^)\?(?=\w+=)/g;
/** They also add fragments of their own, such as `#xtor=RSS` and `#_=_`. */
const FOREIGN_FRAGMENT = /^#[?&]?(?!link=)\w+=/;
/** HTML's own attributes that a figure heeds. */
const GLOBALS = ['lang', 'dir'];

function keysOf(address: string): URLSearchParams {
  const given = new URL(address);
  const { search, hash } = given.hash ? given : new URL(address.replace(ESCAPED_HASH, '#'));
  const fragment = FOREIGN_FRAGMENT.test(hash) ? '' : hash;
  // A room that was typed straight into the address has its first # taken for a fragment's.
  const cutShort = /[?&](room|board)=[^&]*$/.test(search) && !/^#\d/.test(fragment);
  const query = cutShort ? search + fragment : search;
  const keys = new URLSearchParams(query.replace(SECOND_QUERY, '&'));
  if (fragment && !cutShort) keys.set('link', fragment.slice(1));
  return keys;
}

/** Only the figure's own keys count. Anyone can write an address, and `onclick` is an attribute too. */
export function attributesIn(address: string): Record<string, string> {
  const keys = keysOf(address);
  const { params } = entryFor(keys.get('figure')?.trim().toLowerCase() || 'walk');
  return Object.fromEntries(
    [...keys].filter(([name]) => [...OPTIONS, ...GLOBALS, ...params].includes(name)),
  );
}

/** The author's captions: `caption` from the start, and `caption-11` from step 11. */
function captionsIn(address: string): { from: string; text: string }[] {
  return [...keysOf(address)].flatMap(([name, text]) => {
    const [isCaption, from = '0'] = /^caption(?:-(.+))?$/.exec(name) ?? [];
    return isCaption ? [{ from, text }] : [];
  });
}

/** Gives an element the colours in the address. Like a bad colour in CSS, a bad list is ignored. */
function colourFrom(address: string, element: HTMLElement): void {
  try {
    for (const [name, colour] of Object.entries(parseColours(keysOf(address).get('colours') ?? '')))
      element.style.setProperty(`--halftwist-${name}`, colour);
  } catch (error) {
    console.warn(`Halftwist ignores the colours in this address. ${(error as Error).message}`);
  }
}

export function figureAt(address: string): HTMLElementTagNameMap['half-twist'] {
  const captions = captionsIn(address).map(({ from, text }) =>
    make('p', { slot: 'caption', 'data-from': from }, text),
  );
  const figure = make('half-twist', attributesIn(address), ...captions);
  colourFrom(address, figure);
  return figure;
}

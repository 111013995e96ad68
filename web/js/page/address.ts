// The figure that an address describes, for embed.html and the workbench.
import { entryFor } from './attributes.ts';

const OPTIONS = ['figure', 'link', 'step', 'autoplay', 'run', 'controls', 'theme', 'alt'];

/** The # before a link, written as %23. In a room, it is furniture. */
const ESCAPED_HASH = /%23(?=\d+\.)(?<![?&](?:room|board)=[^&]*)/;
/** Trackers append `?key=` to an address that has a query already. */
const SECOND_QUERY = /(?!^)\?(?=\w+=)/g;
/** They also add fragments of their own, such as `#xtor=RSS` and `#_=_`. */
const FOREIGN_FRAGMENT = /^#[?&]?(?!link=)\w+=/;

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
    [...keys].filter(([name]) => OPTIONS.includes(name) || params.includes(name)),
  );
}

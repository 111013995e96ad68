// Which subject's wasm holds a figure. This must be known before any is fetched.
import { figures } from 'halftwist:registry';

const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** All that `is_space` in base/text.cpp takes for a space. */
const SPACE = '[\\s\\u200B\\u2060]';
const NAME = new RegExp(`^${SPACE}*([\\w-]+)${SPACE}*$`);

/** Nothing if there is no such figure. */
export function subjectOf(figure = ''): string | undefined {
  const id = NAME.exec(figure)?.[1]?.toLowerCase() ?? '';
  return Object.hasOwn(figures, id) ? figures[id]?.subject : undefined;
}

/** A link's body opens with six bits for the id's length, a clear bit, and then its bytes. */
function idIn(body: string): string {
  const bits = [...body].map((sign) => DIGITS.indexOf(sign).toString(2).padStart(6, '0')).join('');
  const length = Number.parseInt(bits.slice(0, 6), 2);
  const bytes = bits.slice(7, 7 + 8 * length).match(/.{8}/g) ?? [];
  return String.fromCharCode(...bytes.map((byte) => Number.parseInt(byte, 2)));
}

/**
 * The figure of a link, which may lie in an address, escaped or wrapped. Whether the link is whole
 * is for that figure's module to say.
 */
export function figureIn(link: string): string | undefined {
  const plain = link
    .replace(/%([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(new RegExp(SPACE, 'g'), '');
  for (const [, body = ''] of plain.matchAll(/\d\.(?=([\w-]{1,44}))/g)) {
    const id = idIn(body);
    if (Object.hasOwn(figures, id)) return id;
  }
}

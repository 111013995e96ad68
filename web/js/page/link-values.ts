// Reads a link's parameters before the wasm has come. The format is in docs/links.md.
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** No list of parts is longer. A room may be far longer, and is skipped. */
const LONGEST_VALUE = 500;

/** The short values in a link. It is not checked: a damaged one is refused when it is opened. */
export function valuesIn(link: string): Record<string, string> {
  const body = /(?:^|[^\w./-]|%23)\d\.([\w-]{20,})/.exec(link.replace(/\s/g, ''))?.[1] ?? '';
  let at = 0;
  const inBody = () => at < 6 * body.length;
  const bits = (count: number) => {
    let value = 0;
    for (const end = at + count; at < end; at++) {
      const digit = DIGITS.indexOf(body.charAt(at / 6));
      value = 2 * value + ((digit >> (5 - (at % 6))) & 1);
    }
    return value;
  };
  const number = (weight = 1): number => {
    const goesOn = bits(1) && weight < 2 ** 30;
    return weight * bits(5) + (goesOn ? number(32 * weight) : 0);
  };
  const text = () => {
    const length = number();
    const alphabet = bits(1) ? Array.from({ length: number() % 257 }, () => bits(8)) : undefined;
    const width = alphabet ? Math.max(1, Math.ceil(Math.log2(alphabet.length))) : 8;
    if (length > LONGEST_VALUE) {
      at += length * width;
      return '';
    }
    const indices = Array.from({ length }, () => bits(width));
    return String.fromCharCode(...indices.map((index) => alphabet?.[index] ?? index));
  };

  const [, , count] = [text(), number(), number()];
  const values: Record<string, string> = {};
  for (let left = count; left > 0 && inBody(); left--) values[text()] = text();
  return values;
}

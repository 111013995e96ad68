// Tells an author, in the console, of attributes that have no effect.
import { CONTROLS, entryFor, OPTIONS, PARAMS, RIGHTS, requestOf, word } from './attributes.ts';
import { captionsIn } from './author-captions.ts';
import { wordsIn } from './layout.ts';
import { scaleIn } from './scale.ts';

const FLAG = ['true', 'false'];
const CHOICES: Record<string, readonly string[]> = {
  controls: CONTROLS,
  theme: ['auto', 'light', 'dark', 'mono'],
  autoplay: FLAG,
  run: FLAG,
  remember: FLAG,
  allow: Object.keys(RIGHTS),
};
/** What people write for “no”. No spelling would lead from these to the right word. */
const NO = /^(off|no|none|false|0|hidden|hide)$/;

/** How many letters must be added, dropped, changed, or swapped with a neighbour. */
function distance(from: string, to: string): number {
  const rows = [Array.from({ length: to.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number) => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= from.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= to.length; j++) {
      const changed = at(i - 1, j - 1) + Number(from[i - 1] !== to[j - 1]);
      const isSwap = from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      const swapped = isSwap ? at(i - 2, j - 2) + 1 : Infinity;
      row.push(Math.min(changed, swapped, at(i - 1, j) + 1, at(i, j - 1) + 1));
    }
  }
  return at(from.length, to.length);
}

/** The nearest of the known words, if it is near enough to have been meant. */
function meant(typed: string, known: readonly string[]): string | undefined {
  const slips = (one: string) => Math.max(1, Math.floor(one.length / 3));
  return known
    .filter((one) => Math.abs(one.length - typed.length) <= slips(one))
    .filter((one) => distance(typed, one) <= slips(one))
    .sort((a, b) => distance(typed, a) - distance(typed, b))[0];
}

const suggesting = (name: string | undefined) => (name ? ` Did you mean “${name}”?` : '');

function adviceOnValue(name: string, value: string): string | undefined {
  if (name === 'allow')
    return wordsIn(value)
      .map((one) => adviceOnChoice(name, one))
      .find(Boolean);
  if (name !== 'scale') return adviceOnChoice(name, value);
  if (!value || scaleIn(value)) return undefined;
  return `scale="${value.slice(0, 40)}" is neither auto nor a number from 0.5 to 8.`;
}

function adviceOnChoice(name: string, value: string): string | undefined {
  const choices = CHOICES[name];
  if (!choices || !value || value === name || choices.includes(value)) return undefined;
  const guess = NO.test(value) ? choices.find((one) => NO.test(one)) : meant(value, choices);
  return `${name}="${value.slice(0, 40)}" is none of ${choices.join(', ')}.${suggesting(guess)}`;
}

/** HTML's own attributes, and any with a sign in its name, as `data-*` and frameworks' have. */
function isForeign(name: string): boolean {
  return !/^[a-z]+$/.test(name) || name === 'class' || name in HTMLElement.prototype;
}

function adviceOn(host: Element, figure: string): string[] {
  const { link } = requestOf(host);
  const { params } = entryFor(figure);
  const besideLink = (what: string) => `${what} is ignored, since “link” holds every parameter.`;
  const advice = host.getAttributeNames().map((name) => {
    if (OPTIONS.includes(name)) return adviceOnValue(name, word(host, name));
    if (params.includes(name)) return link && besideLink(`“${name}”`);
    const guess = isForeign(name) ? undefined : meant(name, [...params, ...OPTIONS]);
    if (!guess && !PARAMS.includes(name)) return undefined;
    return `“${name}” is ignored.${suggesting(guess)} The parameters of ${figure} are ${params.join(', ')}.`;
  });
  if (link && host.querySelector(':scope > pre')) advice.push(besideLink('The <pre>'));
  if (captionsIn(host).length > 0 && host.shadowRoot?.querySelector('.uncaptioned'))
    advice.push(
      'Its captions are not shown, since the part “caption” is left out. Name it in “only”.',
    );
  return advice.filter((one): one is string => Boolean(one));
}

const warn = (host: Element, words: string) => console.warn('<half-twist>: %s', words, host);
const warned = new WeakMap<Element, Set<string>>();

export function warnOnce(host: Element, words: string): void {
  const earlier = warned.get(host) ?? new Set();
  if (!earlier.has(words)) warn(host, words);
  warned.set(host, earlier.add(words));
}

const given = new WeakMap<Element, string[]>();

/** Warns of each mistake once, for as long as it stays. A figure that is unknown has its own message. */
export function advise(host: Element, figure = ''): void {
  if (entryFor(figure).params.length === 0) return;
  const advice = adviceOn(host, figure);
  for (const words of advice) {
    if (!given.get(host)?.includes(words)) warn(host, words);
  }
  given.set(host, advice);
}

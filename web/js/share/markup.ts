// A figure's state as text for other people's pages. It needs no DOM, so the command line shares it.
import { type Language, unmarked } from '../core/language.ts';
import { entryFor, rightsIn } from '../page/attributes.ts';
import { CAPTIONS } from '../page/caption-room.ts';
import { layoutOf, NARROW } from '../page/layout.ts';
import { isEnglish } from '../page/words.ts';
import { asStyle, type Colours, fixTheme, writeColours } from './colours.ts';

/** An empty value is kept, and `true` stands for an attribute that has none. */
export type Attributes = Record<string, string | true>;

/** What its author has given a figure, beyond its parameters. */
export interface Look {
  /** The attributes that say how it is shown, such as `theme`. */
  options: Attributes;
  colours: Colours;
  /** `--halftwist-font`. */
  font?: string;
  captions: { from: string; text: string }[];
}

/** All that it takes to show a figure again. */
export interface Snapshot extends Look {
  figure: string;
  /** With marks round it, if the language lacks it. */
  title: string;
  language: Language;
  params: Record<string, string>;
  step: number;
  link: string;
  parts: { only?: string; hide?: string };
}

/** About how many letters fit on a line of a caption, in an article's column and on a phone. */
const LETTERS_A_LINE = { wide: 76, narrow: 38 };
/** Below controls that have no caption under them. */
const FOOT = 8;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** Line ends and braces go too, since Markdown and template languages would act on them. */
export function escaped(text: string): string {
  return text.replace(/[&<>"'{}\r\n]/g, (sign) => ENTITIES[sign] ?? `&#${sign.charCodeAt(0)};`);
}

/** `content` is markup. */
export function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === true ? ` ${key}` : ` ${key}="${escaped(value)}"`,
  );
  return `<${name}${written.join('')}>${content}</${name}>`;
}

/** The element, with `state` as the attributes that say what it shows. */
export function figureElement(
  state: Attributes,
  { options, colours, font, captions }: Look,
): string {
  const style = [asStyle(colours), font && `--halftwist-font: ${font}`].filter(Boolean).join('; ');
  const lines = captions.map(({ from, text }) =>
    element('p', { slot: 'caption', ...(from !== '0' && { 'data-from': from }) }, escaped(text)),
  );
  const content = lines.map((line) => `\n  ${line}`).join('');
  return element(
    'half-twist',
    { ...state, ...options, ...(style && { style }) },
    content && `${content}\n`,
  );
}

/** As page/address.ts reads it, with its question mark. */
function query({ options, colours, captions }: Look): string {
  const keys = new URLSearchParams(options as Record<string, string>);
  if (Object.keys(colours).length > 0) keys.set('colours', writeColours(colours));
  for (const { from, text } of captions)
    keys.append(from === '0' ? 'caption' : `caption-${from}`, text);
  return String(keys) && `?${keys}`;
}

/**
 * The tag spells out the parameters, for an author to read and change. It leaves none to its
 * default, which a later release may change. `home` is the address of dist/, with its last slash.
 */
export function tag(state: Snapshot, home: string): string {
  const { figure, params, step } = state;
  const script = element('script', { type: 'module', src: `${home}halftwist.js` });
  return `${script}\n${figureElement({ figure, ...params, step: String(step) }, state)}`;
}

function frameHeight(
  { figure, parts, options, captions, language }: Snapshot,
  width: 'wide' | 'narrow',
): number {
  const controls = String(options.controls).trim().toLowerCase();
  const rights = rightsIn(String(options.allow ?? ''));
  const layout = layoutOf(entryFor(figure), { ...parts, controls, rights });
  if (!layout.caption) return layout[width] + (layout.hasControls ? FOOT : 0);
  const needed = captions.map(({ text }) => Math.ceil(text.length / LETTERS_A_LINE[width]));
  const heights = CAPTIONS.filter(
    (_, at) => width === 'narrow' || (CAPTIONS[at + 1]?.from ?? Infinity) > NARROW,
  ).map(
    ({ lines, translated, line, padding }) =>
      padding + line * Math.max(language.messages ? translated : lines, ...needed),
  );
  return layout[width] + Math.max(...heights);
}

/** For an element that holds only those words of the figure's, on a page that may not be English. */
export function langAttribute(words: string, { language, options }: Snapshot): Attributes {
  return (language.messages ? isEnglish(words) : options.lang) ? { lang: 'en' } : {};
}

export function iframe(state: Snapshot, home: string): string {
  const { title, link } = state;
  const [wide, narrow] = [frameHeight(state, 'wide'), frameHeight(state, 'narrow')];
  // An inline style has no queries, but this leaps from one height to the other with the wrapper's width.
  const height = `clamp(${wide}px, (${NARROW}px - 100cqw) * 9999, ${narrow}px)`;
  const frame = element('iframe', {
    // After the #, the link is never sent to the server, which might refuse a long one.
    src: `${home}embed.html${query(state)}#${link}`,
    title: unmarked(title),
    ...langAttribute(title, state),
    width: '100%',
    // For a host that strips styles. The figure fits whichever height it gets.
    height: String(Math.round((wide + narrow) / 2)),
    style: `display: block; height: ${height}; border: 0; border-radius: 14px`,
    loading: 'lazy',
    allow: 'fullscreen; clipboard-write',
  });
  // A parent that shrinks to fit gets the width that a bare iframe would have.
  const style = 'container-type: inline-size; contain-intrinsic-width: 300px; width: 100%';
  return element('div', { style }, frame);
}

/** Whether an address leads to the computer that it is opened on. */
export function isOnThisComputer(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  const loopback = /^((.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
  return protocol === 'file:' || loopback.test(hostname);
}

/** The workbench has a layout of its own, so of the options only these go there. */
export function address(state: Snapshot, home: string): string {
  const kept =
    fixTheme(state.colours) || state.options.theme === 'mono' ? ['allow', 'theme'] : ['allow'];
  const options = Object.entries(state.options).filter(([name]) => kept.includes(name));
  return `${home}workbench.html${query({ ...state, options: Object.fromEntries(options) })}#${state.link}`;
}

// Writes a draft as markup that is meant to be read and changed by hand.
import { type Cue, type Draft, RIGHTS } from './draft.ts';

/** `true` stands for an attribute that has no value, and `false` for none. */
type Attributes = Record<string, string | boolean>;

export interface Recipe {
  figure: string;
  /** Only those that differ from their defaults, with `only` or `hide`. */
  params: Record<string, string>;
  rows: string[];
  /** Empty where the figure opens there anyway. */
  step: string;
  run: boolean;
  draft: Draft;
}

const LONGEST_LINE = 96;

/** Liquid, Hugo and Vue would act on `{{` and `{%`. A single brace stays, for `{cleaned}`. */
function escaped(text: string, signs: RegExp): string {
  const entities: Record<string, string> = { '&': '&amp;', '<': '&lt;', '"': '&quot;' };
  return text
    .replace(signs, (sign) => entities[sign] ?? `&#${sign.charCodeAt(0)};`)
    .replace(/\{(?=[{%])/g, '&#123;');
}

const asText = (text: string) => escaped(text, /[&<]/g);
const asProse = (text: string) => asText(text.trim().replace(/\s+/g, ' '));

/** A long tag is broken between its attributes. */
function openingTag(name: string, attributes: Attributes): string {
  const lines = [`<${name}`];
  for (const [key, value] of Object.entries(attributes)) {
    if (value === false) continue;
    const written = value === true ? key : `${key}="${escaped(value, /[&"\r\n]/g)}"`;
    const line = lines.pop() as string;
    if (line.length + written.length < LONGEST_LINE || !line.includes(' '))
      lines.push(`${line} ${written}`);
    else lines.push(line, `    ${written}`);
  }
  return `${lines.join('\n')}>`;
}

function idOf({ figure, draft }: Recipe): string {
  return draft.id.trim().replace(/\s+/g, '-') || figure;
}

function allowOf({ rights }: Draft): string | false {
  const granted = RIGHTS.filter((right) => rights.includes(right));
  return granted.length < RIGHTS.length && (granted.join(' ') || 'none');
}

function cuesOf({ cues }: Draft): Cue[] {
  return cues.filter(({ orders }) => orders.trim());
}

export function captionMarkup({ captions }: Draft): string[] {
  return captions
    .filter(({ text }) => text.trim())
    .map(({ from, text }) => {
      const attributes = { slot: 'caption', 'data-from': !/^\s*0?\s*$/.test(from) && from.trim() };
      return `${openingTag('p', attributes)}${asProse(text)}</p>`;
    });
}

export function figureMarkup(recipe: Recipe): string {
  const { figure, params, rows, step, run, draft } = recipe;
  const tag = openingTag('half-twist', {
    id: (cuesOf(draft).length > 0 || draft.remember) && idOf(recipe),
    figure,
    ...params,
    step: step || false,
    run,
    allow: allowOf(draft),
    autoplay: draft.autoplay,
    remember: draft.remember,
    scale: draft.width === 'slide' && 'auto',
    alt: draft.alt.trim() || false,
    theme: draft.theme || false,
    style: draft.style || false,
  });
  const pre = rows.length > 0 ? ['<pre>', ...rows.map((row) => `  ${asText(row)}`), '</pre>'] : [];
  const children = [...pre, ...captionMarkup(draft)].map((line) => `\n  ${line}`).join('');
  return `${tag}${children}${children && '\n'}</half-twist>`;
}

/** A paragraph for each cue. One that has no words yet shows its orders. */
export function sentenceMarkup(recipe: Recipe): string[] {
  return cuesOf(recipe.draft).map(({ orders, words, kind }) => {
    const [id, text] = [idOf(recipe), asProse(words) || asProse(orders)];
    if (kind === 'scene')
      return `${openingTag('p', { 'data-for': id, 'data-scene': orders.trim() })}${text}</p>`;
    return `<p>${openingTag('button', { 'data-for': id, 'data-cue': orders.trim() })}${text}</button></p>`;
  });
}

/** `home` is the address of dist/, with its last slash. */
export function wholeMarkup(recipe: Recipe, home: string): string {
  const script = `${openingTag('script', { type: 'module', src: `${home}halftwist.js` })}</script>`;
  return [script, figureMarkup(recipe), ...sentenceMarkup(recipe)].join('\n');
}

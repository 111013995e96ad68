// A figure's state as text for other people's pages. It needs no DOM, so the command line shares it.
import { entryFor } from '../page/attributes.ts';

/** An empty value is kept, and `true` stands for an attribute that has none. */
export type Attributes = Record<string, string | true>;

/** All that it takes to show a figure again. */
export interface Snapshot {
  figure: string;
  title: string;
  params: Record<string, string>;
  step: number;
  link: string;
  /** The attributes that say how it is shown, such as `theme`. */
  options: Attributes;
}

/** The most that margins, controls and caption add to a picture's height: see page/styles.css. */
const TRIMMINGS = {
  full: { wide: 154, narrow: 254 },
  compact: { wide: 154, narrow: 206 },
  none: { wide: 24, narrow: 24 },
};
/** A narrower figure stacks its panels. */
const NARROW_BELOW = 584;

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

/**
 * The tag spells out the parameters, for an author to read and change. It leaves none to its
 * default, which a later release may change. `home` is the address of dist/, with its last slash.
 */
export function tag({ figure, params, step, options }: Snapshot, home: string): string {
  const script = element('script', { type: 'module', src: `${home}halftwist.js` });
  return `${script}\n${element('half-twist', { figure, ...params, step: String(step), ...options })}`;
}

export function iframe({ figure, title, link, options }: Snapshot, home: string): string {
  const query = new URLSearchParams(options as Record<string, string>).toString();
  const controls = String(options.controls).trim().toLowerCase();
  const trimmings = TRIMMINGS[controls === 'compact' || controls === 'none' ? controls : 'full'];
  const wide = entryFor(figure).wide + trimmings.wide;
  const narrow = entryFor(figure).narrow + trimmings.narrow;
  // An inline style has no queries, but this leaps from one height to the other with the wrapper's width.
  const height = `clamp(${wide}px, (${NARROW_BELOW}px - 100cqw) * 9999, ${narrow}px)`;
  const frame = element('iframe', {
    // After the #, the link is never sent to the server, which might refuse a long one.
    src: `${home}embed.html${query && `?${query}`}#${link}`,
    title,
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

export function address({ link }: Snapshot, home: string): string {
  return `${home}workbench.html#${link}`;
}

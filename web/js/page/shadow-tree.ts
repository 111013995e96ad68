import { type Entry, roles } from 'halftwist:registry';
import type { Theme } from '../core/types.ts';
import { rightsOf, word } from './attributes.ts';
import { captionsIn, copyOf, fromOf, previewOf } from './author-captions.ts';
import { captionRules, WIDE_CAPTION } from './caption-room.ts';
import { make, setAttribute, setStyle } from './dom.ts';
import { type Choice, type Layout, layoutOf } from './layout.ts';
import { valuesIn } from './link-values.ts';
import { Message } from './message.ts';
import { Scale } from './scale.ts';
import css from './styles.css';

let sheet: CSSStyleSheet | undefined;

const THEMES = ['light', 'dark', 'mono'] as const;

/** How much of a wash is its strong colour, as in core/picture.ts. */
const WASH_STRENGTH = { light: '18%', dark: '28%' };

/**
 * For each role, `--_role` is the page's `--halftwist-role` or else the theme's own colour. Between
 * the two, a wash tries a mix, which is void unless the page has set its strong colour.
 */
function colourRules(theme: Theme): string {
  const rules = roles.map((role) => {
    const { name } = role;
    const own = `#${role[theme].toString(16).padStart(6, '0')}`;
    if (theme === 'mono') return `--_${name}:${own}`;
    if (!name.endsWith('-wash')) return `--_${name}:var(--halftwist-${name},${own})`;
    const strong = `var(--halftwist-${name.replace('-wash', '')})`;
    const mix = `color-mix(in srgb,${strong} ${WASH_STRENGTH[theme]},var(--_surface))`;
    return `--_mixed-${name}:${mix};--_${name}:var(--halftwist-${name},var(--_mixed-${name},${own}))`;
  });
  return rules.join(';');
}

/** A constructed sheet is shared by all figures, and needs no leave from a content security policy. */
function styles(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `.frame{${colourRules('light')}}.frame:where(.dark){${colourRules('dark')}}.frame:where(.mono){${colourRules('mono')}}${captionRules()}${css}`,
    );
  }
  return sheet;
}

/** Whether a computed colour is a light one. */
function isLight(colour: string): boolean {
  const [first = 0, second = 0, third = 0] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  if (/^(ok)?l/.test(colour)) return first > (colour.startsWith('ok') ? 0.6 : 55);
  return 0.3 * first + 0.6 * second + 0.1 * third > (colour.startsWith('rgb') ? 140 : 0.55);
}

/** The element's shadow tree. It has its full height, and shows the poster, before the wasm loads. */
export class ShadowTree {
  readonly top = make('div', { class: 'top' }, make('slot'));
  readonly caption = make('p', { class: 'caption', id: 'caption', part: 'caption' });
  readonly more = make('div', { class: 'more', id: 'more', hidden: '' });
  readonly message: Message;
  readonly box = make('div', { class: 'frame', part: 'frame' });
  /** Holds elements whose only use is their computed colour. Any change of one starts a transition. */
  readonly probes = make('div', { class: 'probes' });

  readonly outer = make('div', { class: 'outer' });
  readonly scale = new Scale(this.outer);
  layout!: Layout;
  /** The one that is showing. */
  theme: Theme = 'light';
  /** The author's captions. It is a new list whenever one has been edited. */
  captions: Element[] = [];

  readonly #host: HTMLElement;
  readonly #pageInk = make('i');
  /** The caption, lying over an unseen copy of each of the author's, so that it has room for any. */
  readonly #captionRoom = make('div', { class: 'captions' }, this.caption);
  #captionMarkup = '';
  #reserved!: { entry: Entry; choice: Choice };
  /** What the markup last said of the parts. */
  #partsMarkup = '';

  /** `retry` is called when a reader asks to load the figure again. */
  constructor(host: HTMLElement, retry: () => void) {
    this.#host = host;
    this.message = new Message(host, retry);
    const shadow = host.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [styles()];
    this.box.append(this.top, this.#captionRoom, this.message.element, this.more, this.probes);
    this.outer.append(this.box, make('div', { class: 'probes' }, this.#pageInk));
    shadow.append(this.scale.holder);
    this.#pageInk.addEventListener('transitionend', () => this.followTheme());
  }

  /** Pages go dark in many ways, and what they all share is light text. */
  followTheme(): void {
    const asked = word(this.#host, 'theme');
    const pageIsDark = isLight(getComputedStyle(this.#pageInk).color);
    this.theme = THEMES.find((theme) => theme === asked) ?? (pageIsDark ? 'dark' : 'light');
    for (const theme of THEMES) this.box.classList.toggle(theme, theme === this.theme);
  }

  /** Follows the markup. */
  reserve(entry: Entry, controls: string): void {
    const host = this.#host;
    const link = host.getAttribute('link')?.trim();
    const marked = { only: word(host, 'only'), hide: word(host, 'hide') };
    const markup = link || JSON.stringify(marked);
    // An action may have chosen other parts since the markup did.
    const parts =
      markup === this.#partsMarkup ? this.#reserved.choice : link ? valuesIn(link) : marked;
    this.#partsMarkup = markup;
    this.#reserved = { entry, choice: { controls, rights: rightsOf(host) } };
    this.box.dataset.controls = controls;
    this.chooseParts(parts);
    const { wide, caption } = this.layout;
    this.scale.set(word(host, 'scale'), wide + (caption ? WIDE_CAPTION : 0));
    this.#reserveCaptions();
  }

  chooseParts({ only, hide }: Choice): void {
    const { entry, choice } = this.#reserved;
    this.layout = layoutOf(entry, Object.assign(choice, { only, hide }));
    const { wide, narrow, caption, hasControls } = this.layout;
    this.box.style.setProperty('--wide', `${wide}px`);
    this.box.style.setProperty('--narrow', `${narrow}px`);
    this.box.classList.toggle('bare', !hasControls);
    this.box.classList.toggle('uncaptioned', !caption);
  }

  #reserveCaptions(): void {
    const captions = captionsIn(this.#host);
    const markup = captions.map(({ outerHTML }) => outerHTML).join();
    if (markup !== this.#captionMarkup) {
      this.#captionMarkup = markup;
      this.captions = captions;
      const copies = captions.map((one) => make('p', { class: 'copy' }, ...copyOf(one)));
      this.#captionRoom.replaceChildren(this.caption, ...copies);
      const replacesOurs = captions.some((one) => Number.parseFloat(fromOf(one)) === 0);
      setStyle(this.#captionRoom, { '--caption-lines': replacesOurs ? '1' : '' });
    }
    if (!this.box.classList.contains('live'))
      this.caption.replaceChildren(...previewOf(captions, word(this.#host, 'step') || '0'));
  }

  showBusy(busy: boolean): void {
    setAttribute(this.top, 'aria-busy', busy ? 'true' : '');
  }
}

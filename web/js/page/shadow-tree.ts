import { roles } from 'halftwist:registry';
import { make, setAttribute } from './dom.ts';
import { Message } from './message.ts';
import css from './styles.css';

let sheet: CSSStyleSheet | undefined;

/** For each role, `--_role` is the page's `--halftwist-role` or else the theme's own colour. */
function colourRules(theme: 'light' | 'dark'): string {
  const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, '0')}`;
  return roles
    .map((role) => `--_${role.name}:var(--halftwist-${role.name},${hex(role[theme])})`)
    .join(';');
}

/** A constructed sheet is shared by all figures, and needs no leave from a content security policy. */
function styles(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(
      `.frame{${colourRules('light')}}.frame:where(.dark){${colourRules('dark')}}${css}`,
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

  readonly #host: HTMLElement;
  readonly #pageInk = make('i');

  /** `retry` is called when a reader asks to load the figure again. */
  constructor(host: HTMLElement, retry: () => void) {
    this.#host = host;
    this.message = new Message(host, retry);
    const shadow = host.attachShadow({ mode: 'open' });
    shadow.adoptedStyleSheets = [styles()];
    this.box.append(this.top, this.caption, this.message.element, this.more, this.probes);
    shadow.append(
      make('div', { class: 'outer' }, this.box, make('div', { class: 'probes' }, this.#pageInk)),
    );
    this.#pageInk.addEventListener('transitionend', () => this.followTheme());
  }

  get dark(): boolean {
    return this.box.classList.contains('dark');
  }

  /** Pages go dark in many ways, and what they all share is light text. */
  followTheme(): void {
    const theme = this.#host.getAttribute('theme')?.trim().toLowerCase();
    const pageIsDark = isLight(getComputedStyle(this.#pageInk).color);
    this.box.classList.toggle('dark', theme === 'dark' || (theme !== 'light' && pageIsDark));
  }

  reserve(heights: { wide: number; narrow: number }, controls: string): void {
    this.box.style.setProperty('--wide', `${heights.wide}px`);
    this.box.style.setProperty('--narrow', `${heights.narrow}px`);
    this.box.dataset.controls = controls;
  }

  showBusy(busy: boolean): void {
    setAttribute(this.top, 'aria-busy', busy ? 'true' : '');
  }
}

import { make, setStyle } from './dom.ts';

/** With `auto` a wider figure is laid out at this width, and enlarged. At 1920 px its text is 32 px. */
const AUTO_WIDTH = 840;
/** A figure is never so enlarged that its controls have less room than on a small phone. */
const LEAST_WIDTH = 280;

/** What the `scale` attribute asks for, if it can be read. */
export function scaleIn(typed: string): number | 'auto' | undefined {
  const scale = Number(typed.replace(',', '.'));
  return typed === 'auto' ? typed : scale >= 0.5 && scale <= 8 ? scale : undefined;
}

/** Enlarges a figure by CSS `zoom`, under which the page lays it out at its new height. */
export class Scale {
  factor = 1;
  /** Holds what is enlarged. Browsers disagree about a zoomed element's place, but not this one's. */
  readonly holder: HTMLElement;
  /** The width that may be filled. It has no height, so a new scale never resizes it. */
  readonly ruler = make('div');

  readonly #widths = new ResizeObserver(() => this.#fit());
  #wanted: number | 'auto' = 1;

  constructor(content: HTMLElement) {
    this.holder = make('div', { class: 'holder' }, this.ruler, content);
  }

  /** `height` is the figure's own. With `auto` it is not enlarged beyond the window's. */
  set(typed: string, height: number): void {
    const wanted = scaleIn(typed) ?? 1;
    if (wanted === 1 && this.#wanted === 1) return;
    this.#wanted = wanted;
    this.ruler.style.maxWidth = wanted === 'auto' ? `${(98 * AUTO_WIDTH) / height}vh` : '';
    this.#widths.observe(this.ruler);
    this.#fit();
  }

  #fit(): void {
    const wanted = this.#wanted;
    const most = this.ruler.clientWidth / (wanted === 'auto' ? AUTO_WIDTH : LEAST_WIDTH);
    this.factor = Math.min(wanted === 'auto' ? Infinity : wanted, Math.max(most, 1));
    setStyle(this.holder, { '--scale': String(this.factor) });
  }
}

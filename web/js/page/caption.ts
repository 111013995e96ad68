import type { Session } from '../core/session.ts';
import { make } from './dom.ts';

/**
 * A caption may make room for itself, but at one width never gives it back, or the page would shake
 * in play. styles.css keeps the room only at the width for which it was made.
 */
export class Caption {
  readonly #element: HTMLElement;
  readonly #lead = new Text();
  readonly #body = new Text();
  /** Reading its height in a frame would force the page's layout, so it is told instead. */
  readonly #growth = new ResizeObserver(([entry]) => {
    const container = this.#element.closest('.outer') as Element;
    const { style } = this.#element;
    style.setProperty(
      '--tallest-at',
      `${Number.parseFloat(getComputedStyle(container).width) || 0}px`,
    );
    style.setProperty('--tallest', `${entry?.borderBoxSize[0]?.blockSize}px`);
  });

  constructor(element: HTMLElement) {
    this.#element = element;
    element.replaceChildren(make('b', {}, this.#lead), ' ', this.#body);
    this.#growth.observe(element);
  }

  show({ lead, body }: { lead: string; body: string }): void {
    if (this.#lead.data !== lead) this.#lead.data = lead;
    if (this.#body.data !== body) this.#body.data = body;
  }

  remove(): void {
    this.#growth.disconnect();
    this.#element.replaceChildren();
    this.#element.style.removeProperty('--tallest');
  }
}

/** The author's captions as text, with their facts not yet filled in. */
export function authorCaptions(host: Element): { from: string; text: string }[] {
  return [...host.querySelectorAll(':scope > [slot=caption]')].map((source) => ({
    from: source.getAttribute('data-from')?.trim() || '0',
    text: source.textContent.replace(/\s+/g, ' ').trim(),
  }));
}

/** The author's caption for the present step, as text, if there is one. */
export function authorCaption(host: Element, session: Session): string | undefined {
  return authorCaptions(host).findLast(({ from }) => Number(from) <= session.step)?.text;
}

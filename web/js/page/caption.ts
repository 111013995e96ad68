import { make } from './dom.ts';

/** A caption may make room for itself, but never gives it back, or the page would shake in play. */
export class Caption {
  readonly #element: HTMLElement;
  readonly #lead = new Text();
  readonly #body = new Text();
  /** Reading its height in a frame would force the page's layout, so it is told instead. */
  readonly #growth = new ResizeObserver(([entry]) => {
    this.#element.style.setProperty('--tallest', `${entry?.borderBoxSize[0]?.blockSize}px`);
  });
  #width = 0;

  constructor(element: HTMLElement) {
    this.#element = element;
    element.replaceChildren(make('b', {}, this.#lead), ' ', this.#body);
  }

  show({ lead, body }: { lead: string; body: string }, width: number): void {
    if (this.#lead.data !== lead) this.#lead.data = lead;
    if (this.#body.data !== body) this.#body.data = body;
    if (width === this.#width) return;
    this.#width = width;
    this.#element.style.removeProperty('--tallest');
    this.#growth.observe(this.#element);
  }

  remove(): void {
    this.#growth.disconnect();
    this.#element.replaceChildren();
  }
}

import { make, setStyle } from './dom.ts';

/** What a fault can lie in. If there are several, the first of these is shown. */
const CAUSES = ['loading', 'reader', 'request', 'step'] as const;
export type Cause = (typeof CAUSES)[number];

/** Between a control and its message, in pixels. */
const GAP = 4;

/** Says why something was refused. Each fault stays until its own cause has gone. */
export class Message {
  readonly element = make('p', { class: 'message', id: 'message', part: 'message', role: 'alert' });

  readonly #host: HTMLElement;
  readonly #retry = make('button', { type: 'button' }, 'Retry');
  readonly #faults: { [cause in Cause]?: Error } = {};
  #shown: Error | undefined;

  constructor(host: HTMLElement, retry: () => void) {
    this.#host = host;
    this.#retry.addEventListener('click', retry);
  }

  faultIn(cause: Cause): Error | undefined {
    return this.#faults[cause];
  }

  /** Takes note of a cause's fault, or that it has none. */
  set(cause: Cause, fault: Error | undefined): void {
    this.#faults[cause] = fault;
    if (!this.#faults.reader) this.placeBy(undefined);
    const first = CAUSES.map((one) => this.#faults[one]).find(Boolean);
    if (first === this.#shown) return;
    this.#shown = first;
    this.element.textContent = first?.message ?? '';
    if (this.#faults.loading) this.element.append(' ', this.#retry);
  }

  /** Shows a new fault, and tells the page. */
  refuse(cause: Cause, fault: Error): void {
    this.set(cause, fault);
    this.#host.dispatchEvent(
      new CustomEvent('figureerror', { detail: fault, bubbles: true, composed: true }),
    );
  }

  /** Lays it against a control, so that the others keep still. Without one it follows the caption. */
  placeBy(control: Element | undefined): void {
    const { element } = this;
    const frame = element.parentElement;
    element.classList.toggle('by-control', control !== undefined);
    setStyle(element, { top: control && frame ? `${this.#topBy(control, frame)}px` : '' });
  }

  /** Below the control, unless it would be out of sight there or hide what has the focus. */
  #topBy(control: Element, frame: HTMLElement): number {
    const bounds = frame.getBoundingClientRect();
    const { top, bottom } = control.getBoundingClientRect();
    const { height } = this.element.getBoundingClientRect();
    const focus = frame.querySelector(':focus')?.getBoundingClientRect();
    const isInSight = (y: number) =>
      y >= Math.max(bounds.top, 0) && y + height <= Math.min(bounds.bottom, innerHeight);
    const hidesFocus = (y: number) => focus && focus.top < y + height && focus.bottom > y;
    const [below, above] = [bottom + GAP, top - GAP - height];
    const inSight = [below, above].filter(isInSight);
    const inFrame = below + height <= bounds.bottom ? below : above;
    const y = inSight.find((place) => !hidesFocus(place)) ?? inSight[0] ?? inFrame;
    // Slides scale their content.
    return (y - bounds.top) * (frame.offsetWidth / bounds.width) + frame.scrollTop;
  }
}

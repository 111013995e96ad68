import { make } from './dom.ts';

/** Offers a reader the way back to the markup. It lies over the frame's edge, so nothing moves. */
export class ResetButton {
  readonly element = make(
    'button',
    { type: 'button', class: 'reset', part: 'reset', 'aria-label': 'Reset figure', hidden: '' },
    'Reset',
  );
  readonly #heir: HTMLElement;

  /** `heir` takes the focus if the button has it when it goes. */
  constructor(reset: () => void, heir: HTMLElement) {
    this.#heir = heir;
    this.element.addEventListener('click', reset);
  }

  offer(wanted: boolean): void {
    if (!wanted && this.element.matches(':focus')) this.#heir.focus({ preventScroll: true });
    this.element.toggleAttribute('hidden', !wanted);
  }
}

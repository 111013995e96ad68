import type { Language } from '../core/language.ts';
import { make } from './dom.ts';
import { named, write } from './words.ts';

/** Offers a reader the way back to the markup. It lies over the frame's edge, so nothing moves. */
export class ResetButton {
  readonly element = make('button', { type: 'button', class: 'reset', part: 'reset', hidden: '' });
  readonly #heir: HTMLElement;

  /** `heir` takes the focus if the button has it when it goes. */
  constructor(reset: () => void, heir: HTMLElement) {
    this.#heir = heir;
    this.element.addEventListener('click', reset);
  }

  label(language: Language): void {
    write(named(this.element, language.say('Reset figure')), language.say('Reset'));
  }

  offer(wanted: boolean): void {
    if (!wanted && this.element.matches(':focus')) this.#heir.focus({ preventScroll: true });
    this.element.toggleAttribute('hidden', !wanted);
  }
}

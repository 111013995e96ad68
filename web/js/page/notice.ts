import { make } from './dom.ts';

/** Tells a reader that something of theirs was replaced, with Undo beside it. */
export class Notice {
  readonly element = make('p', { class: 'notice', part: 'notice', 'aria-live': 'polite' });
  readonly #undo = make('button', { type: 'button' }, 'Undo');
  #words = '';

  constructor(undo: () => void) {
    this.#undo.addEventListener('click', undo);
  }

  show(words: string): void {
    if (words === this.#words) return;
    this.#words = words;
    this.element.replaceChildren(...(words ? [make('span', {}, words), this.#undo] : []));
  }
}

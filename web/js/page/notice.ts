import { make } from './dom.ts';

/** Tells a reader that something of theirs was replaced or left out, with Undo if that can help. */
export class Notice {
  readonly element = make('p', { class: 'notice', part: 'notice', 'aria-live': 'polite' });
  readonly #undo = make('button', { type: 'button' }, 'Undo');
  #words = '';

  constructor(undo: () => void) {
    this.#undo.addEventListener('click', undo);
  }

  show(words: string, canUndo: boolean): void {
    if (words === this.#words) return;
    this.#words = words;
    const undo = canUndo ? [this.#undo] : [];
    this.element.replaceChildren(...(words ? [make('span', {}, words), ...undo] : []));
  }
}

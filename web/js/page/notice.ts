import type { Language } from '../core/language.ts';
import { make } from './dom.ts';
import { nodesOf, write } from './words.ts';

/** Tells a reader that something of theirs was replaced or left out, with Undo if that can help. */
export class Notice {
  readonly element = make('p', { class: 'notice', part: 'notice', 'aria-live': 'polite' });
  readonly #undo = make('button', { type: 'button' });
  #words = '';

  constructor(undo: () => void) {
    this.#undo.addEventListener('click', undo);
  }

  show(words: string, canUndo: boolean, language: Language): void {
    if (words === this.#words) return;
    this.#words = words;
    write(this.#undo, language.say('Undo'));
    const undo = canUndo ? [this.#undo] : [];
    this.element.replaceChildren(...(words ? [make('span', {}, ...nodesOf(words)), ...undo] : []));
  }
}

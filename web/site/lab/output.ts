// Under the editor: what the robot logged, and what went wrong.
import { make } from '../../js/page/dom.ts';
import { byId } from '../workbench/page.ts';
import type { Editor } from './editor.ts';
import type { Fault } from './messages.ts';
import { WORDS } from './words.ts';

export class Output {
  readonly #editor: Editor;
  readonly #console = byId('console');
  readonly #fault = byId('fault');
  /** The fault on show, and the code that had it. */
  #shown: { fault: Fault; source: string; old: boolean } | undefined;
  #turn = 0;

  constructor(editor: Editor) {
    this.#editor = editor;
  }

  /** Clears it all, and returns a way to log, which works until the next clearing. */
  clear(): (text: string) => void {
    const turn = ++this.#turn;
    this.#shown = undefined;
    this.#editor.markLine(undefined);
    this.#fault.replaceChildren();
    this.#console.replaceChildren();
    this.#console.hidden = true;
    return (text) => {
      if (turn !== this.#turn) return;
      this.#console.hidden = false;
      this.#console.append(`${text}\n`);
    };
  }

  showFault(fault: Fault, source: string): void {
    const old = source !== this.#editor.text;
    this.#shown = { fault, source, old };
    const { line, message } = fault;
    const place = line ? [this.#placeOf(line, old), ' '] : [];
    const age = old ? [' ', make('span', { class: 'old' }, WORDS.oldFault)] : [];
    this.#fault.replaceChildren(...place, message, ...age);
    this.#editor.markLine(old ? undefined : line);
  }

  /** Once the code has changed, the fault's line may be another's. */
  markOld(): void {
    const shown = this.#shown;
    if (shown && shown.old !== (shown.source !== this.#editor.text))
      this.showFault(shown.fault, shown.source);
  }

  #placeOf(line: number, old: boolean): HTMLElement {
    if (old) return make('b', {}, WORDS.line(line));
    const button = make('button', {}, WORDS.line(line));
    button.addEventListener('click', () => this.#editor.goToLine(line));
    return button;
  }
}

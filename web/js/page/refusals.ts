import type { Drafts } from './drafts.ts';
import { placeBy } from './message-place.ts';
import type { ShadowTree } from './shadow-tree.ts';

/** Keeps the message for what a reader was refused beside the control that caused it. */
export class Refusals {
  readonly #tree: ShadowTree;
  readonly #drafts: Drafts;
  /** The control under More that was used last, unless something else has been used since. */
  #used: Element | undefined;
  /** A refusal that no field's text stands for. It lasts until an action succeeds. */
  #passing: { error: Error; control: Element | undefined } | undefined;

  constructor(tree: ShadowTree, drafts: Drafts, signal: AbortSignal) {
    this.#tree = tree;
    this.#drafts = drafts;
    const note = ({ target }: Event) => {
      this.#used = (target as Element).closest('.more .twin') ?? undefined;
    };
    for (const type of ['click', 'change', 'input', 'beforeinput', 'keydown', 'pointerdown'])
      tree.box.addEventListener(type, note, { capture: true, signal });
    tree.box.addEventListener('focusin', () => this.show(), { signal });
    signal.addEventListener('abort', () => {
      tree.message.set('reader', undefined);
      placeBy(tree.message.element, undefined);
    });
  }

  get fault(): Error | undefined {
    return this.#tree.message.faultIn('reader');
  }

  add(error: Error): void {
    const isDraft = this.#drafts.refusals.some(([, refusal]) => refusal === error);
    const control = error.name === 'FigureError' ? this.#used : undefined;
    this.#passing = isDraft ? undefined : { error, control };
    this.#tree.message.refuse('reader', error);
    this.show();
  }

  clear(): void {
    this.#passing = undefined;
    this.show();
  }

  /** Follows the controls, which may have moved, gone or been given new values. */
  show(): void {
    const { message } = this.#tree;
    const { error, control } = this.#passing ?? this.#refusedField() ?? {};
    message.set('reader', error);
    placeBy(message.element, control?.isConnected ? control : undefined);
  }

  /** Of the fields that hold refused text, the one that has the focus, or else the first. */
  #refusedField(): { error: Error; control: Element } | undefined {
    const fields = this.#drafts.refusals.flatMap(([action, error]) => {
      const control = this.#tree.box.querySelector(`[name="${CSS.escape(action)}"]`);
      return control ? [{ error, control }] : [];
    });
    return fields.find(({ control }) => control.matches(':focus')) ?? fields[0];
  }
}

import type { Twin } from './frame.ts';

export interface Draft {
  text: string;
  refusal: Error;
  /** The field's own value beneath it. If that is not known, the next frame tells. */
  over: string | undefined;
  shown: boolean;
}

/**
 * Text that the figure refused, by the action of its field. It stays in the field until it is
 * accepted, or until something else, such as a preset, gives the field a new value.
 */
export class Drafts {
  readonly #drafts = new Map<string, Draft>();

  textIn({ action }: Twin): string | undefined {
    return this.#drafts.get(action)?.text;
  }

  /** Those that the reader can see, each as its field's action and its text. */
  get shown(): [action: string, text: string][] {
    return [...this.#drafts].flatMap(([action, { text, shown }]) =>
      shown ? [[action, text]] : [],
    );
  }

  /** Why each was refused, after its field's action. */
  get refusals(): [action: string, refusal: Error][] {
    return [...this.#drafts].map(([action, { refusal }]) => [action, refusal]);
  }

  get all(): [action: string, draft: Draft][] {
    return [...this.#drafts];
  }

  keep(action: string, text: string, refusal: Error, over?: string): void {
    this.#drafts.set(action, { text, refusal, over, shown: true });
  }

  drop(action: string): void {
    this.#drafts.delete(action);
  }

  replace(drafts: Drafts['all']): void {
    this.#drafts.clear();
    for (const [action, draft] of drafts) this.#drafts.set(action, draft);
  }

  /** Takes note of a frame's controls. */
  follow(twins: Twin[]): void {
    for (const [action, draft] of this.#drafts) {
      const field = twins.find((twin) => twin.action === action);
      draft.shown = field !== undefined;
      draft.over ??= field?.value;
      if (field && field.value !== draft.over) this.drop(action);
    }
  }
}

import type { HalfTwistElement } from 'halftwist';
import type { FigureSchema } from 'halftwist/core';
import { compacted, stepName, type Timeline } from './orders.ts';

/** These change nothing that a cue could say. */
const UNRECORDED = ['stop', 'save-table', 'redo', 'reset'];

/** A dragged move says how much of it the hand has shown. A cue shows all of it. */
const HALF_SHOWN = /^drag \d+ /;

/** Takes down what is done to a figure, as a cue. */
export class Recording {
  readonly #figure: HalfTwistElement;
  readonly #sliders: string[];
  #actions: string[] = [];
  /** As last seen, since the figure cannot be asked in the middle of an action. */
  #timeline: Timeline = { step: 0, steps: 0, marks: [] };
  /** Whether the last action has yet to be seen to work. */
  #unproven = false;

  constructor(figure: HalfTwistElement, schema: FigureSchema, onChange: () => void) {
    this.#figure = figure;
    this.#sliders = schema.params
      .filter(({ kind }) => kind === 'number' || kind === 'whole')
      .map(({ name }) => name);
    figure.addEventListener('figureaction', (event) => {
      this.#note(event as CustomEvent<{ action: string }>);
      onChange();
    });
    figure.addEventListener('figurechange', () => {
      const { step, steps, marks } = figure;
      this.#timeline = { step, steps, marks };
      if (!this.#unproven) return;
      this.#unproven = false;
      this.#tidyLastValue();
      onChange();
    });
    figure.addEventListener('figureerror', () => {
      if (this.#unproven) this.#actions.pop();
      this.#unproven = false;
      onChange();
    });
  }

  get cue(): string {
    return this.#orders.map((order) => order.replaceAll(';', '\\;')).join('; ');
  }

  get #orders(): string[] {
    return compacted(this.#actions, this.#sliders);
  }

  #note(event: CustomEvent<{ action: string }>): void {
    const action = event.detail.action.trim().replace(HALF_SHOWN, '');
    const timeline = this.#timeline;
    this.#unproven = false;
    if (action === 'undo') {
      event.preventDefault();
      this.#takeBack();
    } else if (action.startsWith('step ')) {
      this.#seek({ ...timeline, step: Number(action.slice('step '.length)) });
    } else if (!UNRECORDED.includes(action)) {
      // In a cue, what follows `play` waits for the end. This did not.
      if (this.#actions.at(-1) === 'play' && timeline.step < timeline.steps) this.#seek(timeline);
      this.#actions.push(action);
      this.#unproven = true;
    }
  }

  #seek(timeline: Timeline): void {
    this.#actions.push(`step ${stepName(timeline)}`);
  }

  /** Undo takes back the last order, whole, and the figure shows what is left. */
  #takeBack(): void {
    this.#actions = this.#orders.slice(0, -1);
    const { cue } = this;
    // The figure shows a refusal in its own box.
    queueMicrotask(() => (cue ? this.#figure.cue(cue) : this.#figure.reset()).catch(() => {}));
  }

  /** Typed text may run over lines, but a parameter's clean spelling does not. */
  #tidyLastValue(): void {
    const name = /^set (\S+)/.exec(this.#actions.at(-1) ?? '')?.[1];
    const value = name && this.#figure.params[name];
    if (value !== undefined) this.#actions.splice(-1, 1, `set ${name} ${value}`.trim());
  }
}

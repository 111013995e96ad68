import type { Frame } from './frame.ts';
import { toolsFor } from './tools.ts';
import type { View } from './view.ts';

/** A dragged scrubber stops on a mark that is within this many pixels. */
const MARK_PULL = 4;

/** The controls that are the page's and not the figure's. Their actions begin with @. */
export class PageControls {
  moreOpen = false;
  tableShown = false;

  readonly #view: View;
  readonly #frame: Frame;

  constructor(view: View, frame: Frame) {
    this.#view = view;
    this.#frame = frame;
  }

  /** Some of them return a promise. */
  obey(verb: string, value: string): unknown {
    const view = this.#view;
    const commands: Record<string, () => unknown> = {
      play: () => view.setPlaying(!view.playing),
      back: () => view.stepBy(-1),
      next: () => view.stepBy(1),
      seek: () => view.seek(Number(value)),
      speed: () => view.setSpeed(Number(value)),
      job: () => view.act(view.session.runner.running ? 'stop' : 'run'),
      more: () => {
        this.moreOpen = !this.moreOpen;
      },
      table: () => {
        this.tableShown = value === 'true';
      },
      share: async () => (await import('../share/dialog.ts')).openShare(view, this.#frame),
      tool: () =>
        toolsFor(view)
          .find((tool) => tool.label === value)
          ?.use(view),
    };
    return commands[verb]?.();
  }

  /** Where a scrubber of that width stops when it is dragged to a step. */
  pulledToMark(step: number, width: number): number {
    const { marks, steps } = this.#view.session;
    const reach = (MARK_PULL * steps) / width;
    const distance = (mark: number) => Math.abs(mark - step);
    const inReach = marks.map((mark) => mark.step).filter((mark) => distance(mark) <= reach);
    return inReach.sort((a, b) => distance(a) - distance(b))[0] ?? step;
  }
}

import type { LiveFigure } from './live-figure.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { toolsFor } from './tools.ts';

/** A dragged scrubber stops on a mark that is within this many pixels. */
const MARK_PULL = 4;

/** What Reset needs of the element. */
export interface Resettable {
  readonly changed: boolean;
  reset(): Promise<void>;
}

/** The controls that are the page's and not the figure's. Their actions begin with @. */
export class PageControls {
  moreOpen = false;
  tableShown = false;

  readonly #live: LiveFigure;
  readonly #tree: ShadowTree;

  constructor(live: LiveFigure, tree: ShadowTree) {
    this.#live = live;
    this.#tree = tree;
  }

  /** Some of them return a promise. */
  obey(verb: string, value: string): unknown {
    const live = this.#live;
    const commands: Record<string, () => unknown> = {
      play: () => live.setPlaying(!live.playing),
      back: () => live.stepBy(-1),
      next: () => live.stepBy(1),
      seek: () => live.seek(Number(value)),
      speed: () => live.setSpeed(Number(value)),
      job: () => live.act(live.session.runner.running ? 'stop' : 'run'),
      reset: () => (live.host as HTMLElement & Resettable).reset(),
      more: () => {
        this.moreOpen = !this.moreOpen;
      },
      table: () => {
        this.tableShown = value === 'true';
      },
      share: async () => (await import('../share/dialog.ts')).openShare(live, this.#tree, value),
      tool: () =>
        toolsFor(live)
          .find((tool) => tool.id === value)
          ?.use(live, () => {
            this.moreOpen = false;
            live.invalidate();
          }),
    };
    return commands[verb]?.();
  }

  /** Where a scrubber of that width stops when it is dragged to a step. */
  pulledToMark(step: number, width: number): number {
    const { marks, steps } = this.#live.session;
    const reach = (MARK_PULL * steps) / width;
    const distance = (mark: number) => Math.abs(mark - step);
    const inReach = marks.map((mark) => mark.step).filter((mark) => distance(mark) <= reach);
    return inReach.sort((a, b) => distance(a) - distance(b))[0] ?? step;
  }
}

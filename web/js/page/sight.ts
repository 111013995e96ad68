import type { Size } from './display.ts';
import { watchTypeface } from './fonts.ts';
import { Palette } from './palette.ts';
import type { ShadowTree } from './shadow-tree.ts';

/** After a longer wait, as in a hidden tab, play goes on from where it was and does not leap. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Listener {
  /** The figure's size, colours or typeface may have changed. */
  disturbed(): void;
  seen(visible: boolean): void;
}

/** Whether a figure is in sight, and whether its last frame still holds. */
export class Sight {
  visible = false;
  readonly palette: Palette;

  /** The size, colours and typeface of the last frame, or nothing if the figure has changed since. */
  #drawnIn: string | undefined;
  #lastMoved: number | undefined;

  constructor(tree: ShadowTree, listener: Listener, signal: AbortSignal) {
    this.palette = new Palette(tree.probes, listener.disturbed, signal);
    watchTypeface(tree.box, listener.disturbed, signal);
    const size = new ResizeObserver(listener.disturbed);
    const overlap = new IntersectionObserver((entries) => {
      this.visible = entries.at(-1)?.isIntersecting ?? false;
      this.stopClock();
      if (this.visible) {
        // No transition tells of a colour that changed while the figure was not displayed.
        tree.followTheme();
        this.palette.forget();
      }
      listener.seen(this.visible);
    });
    size.observe(tree.top);
    size.observe(tree.more);
    size.observe(tree.scale.ruler);
    overlap.observe(tree.box);
    signal.addEventListener('abort', () => {
      this.visible = false;
      size.disconnect();
      overlap.disconnect();
    });
  }

  spoil(): void {
    this.#drawnIn = undefined;
  }

  /** Takes note of a frame that is about to be drawn, and returns whether it will be a new one. */
  renew({ width, height, ratio }: Size, typefaceId: number): boolean {
    const before = this.#drawnIn;
    this.#drawnIn = [width, height, ratio, typefaceId, this.palette.colours].join();
    return this.#drawnIn !== before;
  }

  /** The seconds since the last frame, if the figure was moving then. `now` is the animation clock. */
  tick(now: number): number {
    const seconds = (now - (this.#lastMoved ?? now)) / 1000;
    this.#lastMoved = now;
    return Math.min(seconds, LONGEST_FRAME_SECONDS);
  }

  stopClock(): void {
    this.#lastMoved = undefined;
  }
}

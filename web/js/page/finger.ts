/** In the order of Stage::Hold. */
export const HOLDS = ['nothing', 'handle', 'fields', 'solid'] as const;
export type Hold = (typeof HOLDS)[number];

/** A tap may wobble by this many pixels. Browsers begin to scroll no sooner. */
const WOBBLE = 10;
/** A finger that stays put for this long means to drag. */
const REST_MILLISECONDS = 250;
/** A stroke that is over sooner than this is a flick. */
const FLICK_MILLISECONDS = 300;

/**
 * Tells whose one touch is. A drag from a handle is the figure's, whichever way it goes. Fields and
 * solids fill the picture, and a reader must be able to swipe past, so a stroke on those is the
 * figure's only if it goes sideways or the finger has rested.
 */
export class Finger {
  readonly down: PointerEvent;

  readonly #hold: Hold;
  #state: 'still' | 'dragging' | 'sideways' | 'scrolling' = 'still';

  constructor(down: PointerEvent, hold: Hold) {
    this.down = down;
    this.#hold = hold;
  }

  /** So far it is a tap. */
  get still(): boolean {
    return this.#state === 'still';
  }

  get scrolling(): boolean {
    return this.#state === 'scrolling';
  }

  follow(event: PointerEvent): void {
    const across = Math.abs(event.clientX - this.down.clientX);
    const along = Math.abs(event.clientY - this.down.clientY);
    if (!this.still || Math.hypot(across, along) <= WOBBLE) return;
    if (this.keepsPageStill(event)) this.#state = 'dragging';
    else this.#state = this.#hold !== 'nothing' && across > along ? 'sideways' : 'scrolling';
  }

  leaveToPage(): void {
    this.#state = 'scrolling';
  }

  keepsPageStill(now: Event): boolean {
    if (!this.still) return !this.scrolling;
    const rested = this.#age(now) >= REST_MILLISECONDS;
    return this.#hold === 'handle' || (this.#hold !== 'nothing' && rested);
  }

  /** Whether lifting it now completes a gesture. A flick may turn a solid, but never paints. */
  acts(now: Event): boolean {
    const flick = this.#state === 'sideways' && this.#age(now) < FLICK_MILLISECONDS;
    return !this.scrolling && !(flick && this.#hold === 'fields');
  }

  #age(now: Event): number {
    return now.timeStamp - this.down.timeStamp;
  }
}

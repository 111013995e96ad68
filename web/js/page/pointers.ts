// Passes on to the shell what a mouse, a pen or a finger does, less what was not meant for it.

import { Finger, HOLDS, type Hold } from './finger.ts';
import type { LiveFigure } from './live-figure.ts';
import { placeIn } from './magnification.ts';
import type { Reader } from './reader.ts';
import type { ShadowTree } from './shadow-tree.ts';

/** In the order of shell::Pointer. */
const [MOVE, PRESS, RELEASE, LEAVE] = [0, 1, 2, 3] as const;

/** A mouse that moves further than this many pixels is dragging, not clicking. */
const CLICK_REACH = 10;

/** The primary pointer over one of the figure's two canvases. */
class Pointer {
  readonly #live: LiveFigure;
  readonly #reader: Reader;
  readonly #tree: ShadowTree;
  readonly #area: HTMLElement;
  /** The press that is under way on the picture. */
  #down: PointerEvent | undefined;
  /** That press, once a touch has owned up to it. On a tablet a pen does too. */
  #finger: Finger | undefined;
  /** The shell has not been told of that press, which may be a click that only asks for the keys. */
  #withheld = false;

  constructor(live: LiveFigure, reader: Reader, tree: ShadowTree, area: HTMLElement) {
    this.#live = live;
    this.#reader = reader;
    this.#tree = tree;
    this.#area = area;
  }

  press(event: PointerEvent): void {
    if (event.button !== 0) return;
    const { display, usable, session } = this.#live;
    this.#forget();
    if (event.target === display.stage) {
      display.stage.setPointerCapture(event.pointerId);
      this.#down = event;
      const driven = usable && session.state.figure === 'drive';
      this.#withheld = driven && event.pointerType === 'mouse' && !display.stage.matches(':focus');
    }
    if (!this.#withheld) this.#send(PRESS, event);
    // A menu takes the pointer, and its release is never seen.
    if ((event.target as Element).matches('select')) this.#send(RELEASE, event);
  }

  move(event: PointerEvent): void {
    const down = this.#down;
    if (down && this.#withheld) {
      const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      this.#withheld = moved <= CLICK_REACH;
      if (!this.#withheld) this.#send(PRESS, down);
    }
    const finger = this.#finger;
    finger?.follow(event);
    // A deck of slides would take the drag for a swipe.
    if (finger?.keepsPageStill(event)) event.stopPropagation();
    if (!finger?.still) this.#send(finger?.scrolling ? LEAVE : MOVE, event);
  }

  release(event: PointerEvent): void {
    if (event.button !== 0) return;
    const finger = this.#finger;
    finger?.follow(event);
    if (finger && !finger.acts(event)) this.#send(LEAVE, event);
    else if (!this.#withheld) this.#send(RELEASE, finger?.still ? finger.down : event);
    this.#forget();
  }

  leave(event: PointerEvent): void {
    this.#send(LEAVE, event);
    this.#forget();
  }

  /** This follows the same touch's pointerdown. */
  startTouch({ touches, cancelable }: TouchEvent): void {
    if (!this.#down) return;
    this.#finger ??= new Finger(this.#down, this.#holdAt(this.#down));
    // A touch that cannot be cancelled has landed on a page that is still gliding from a flick.
    if (touches.length > 1 || !cancelable) this.#finger.leaveToPage();
  }

  moveTouch(event: TouchEvent): void {
    if (!event.cancelable || !this.#finger?.keepsPageStill(event)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #forget(): void {
    this.#down = this.#finger = undefined;
    this.#withheld = false;
  }

  #holdAt(event: PointerEvent): Hold {
    const { usable, session } = this.#live;
    const place = this.#placeOf(event);
    const hold = usable ? session.call((module, handle) => module.holdAt(handle, ...place)) : 0;
    return HOLDS[hold] as Hold;
  }

  #send(what: number, event: PointerEvent): void {
    this.#reader.point(what, ...this.#placeOf(event));
  }

  /** In the shell's pixels. */
  #placeOf(event: PointerEvent): [number, number] {
    const { top, more } = this.#tree;
    const [x, y] = placeIn(this.#tree, this.#area, event.clientX, event.clientY);
    return [x, this.#area === more ? y + top.clientHeight : y];
  }
}

export function listenToPointers(
  live: LiveFigure,
  reader: Reader,
  tree: ShadowTree,
  signal: AbortSignal,
): void {
  for (const area of [tree.top, tree.more]) {
    const pointer = new Pointer(live, reader, tree, area);
    for (const [type, method] of [
      ['pointerdown', 'press'],
      ['pointermove', 'move'],
      ['pointerup', 'release'],
      ['pointerleave', 'leave'],
      ['pointercancel', 'leave'],
    ] as const) {
      area.addEventListener(type, (event) => event.isPrimary && pointer[method](event), { signal });
    }
    if (area !== tree.top) continue;
    const { stage } = live.display;
    const blocking = { signal, passive: false };
    stage.addEventListener('touchstart', (event) => pointer.startTouch(event), blocking);
    stage.addEventListener('touchmove', (event) => pointer.moveTouch(event), blocking);
  }
}

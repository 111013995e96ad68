// Pointers and keys. Nothing listens outside the figure, and only a key that it uses is cancelled.
import type { Frame } from './frame.ts';
import type { View } from './view.ts';

/** In the order of shell::Pointer. */
const [MOVE, PRESS, RELEASE, LEAVE] = [0, 1, 2, 3] as const;

function listenToPointers(view: View, frame: Frame, signal: AbortSignal): void {
  const { stage } = view.display;
  for (const area of [frame.top, frame.more]) {
    const send = (what: number, event: PointerEvent) => {
      if (!event.isPrimary) return;
      // The bounding box takes in any scaling by the page.
      const box = area.getBoundingClientRect();
      const scale = area.offsetWidth / box.width;
      const above = area === frame.more ? frame.top.clientHeight : 0;
      view.reader.point(
        what,
        (event.clientX - box.left) * scale,
        (event.clientY - box.top) * scale + above,
      );
    };
    const on = (
      type: `pointer${'move' | 'down' | 'up' | 'leave' | 'cancel'}`,
      use: (event: PointerEvent) => void,
    ) => area.addEventListener(type, use, { signal });

    on('pointermove', (event) => send(MOVE, event));
    on('pointerleave', (event) => send(LEAVE, event));
    on('pointercancel', (event) => send(LEAVE, event));
    on('pointerup', (event) => event.button === 0 && send(RELEASE, event));
    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      if (event.target === stage) stage.setPointerCapture(event.pointerId);
      send(PRESS, event);
      // A menu takes the pointer, and its release is never seen.
      if ((event.target as Element).matches('select')) send(RELEASE, event);
    });
  }
}

/** A vertical swipe scrolls the page, unless the finger has taken hold of something. */
function listenToTouches(view: View, signal: AbortSignal): void {
  const { stage } = view.display;
  let holdsFrom = Infinity;
  // This follows the same touch's pointerdown, so the figure knows where it is.
  const onStart = ({ timeStamp, touches }: TouchEvent) => {
    const alone = view.usable && touches.length === 1;
    const delay = alone ? view.session.call((module, handle) => module.touchDelay(handle)) : -1;
    holdsFrom = delay < 0 ? Infinity : timeStamp + delay;
  };
  const onMove = (event: TouchEvent) => {
    if (event.cancelable && event.timeStamp >= holdsFrom) event.preventDefault();
    else holdsFrom = Infinity;
  };
  stage.addEventListener('touchstart', onStart, { signal, passive: true });
  stage.addEventListener('touchmove', onMove, { signal, passive: false });
}

/** On the scrubber, Shift and an arrow go to the next mark, as the pointer is drawn to it. */
function listenForMarks(view: View, frame: Frame, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (
      !way ||
      !event.shiftKey ||
      !(event.target as Element).matches('[name="@seek"]') ||
      !view.usable
    )
      return;
    const { step, steps, marks } = view.session;
    const ahead = marks.map((mark) => way * (mark.step - step)).filter((distance) => distance > 0);
    event.preventDefault();
    view.reader.command(`@seek ${step + way * ahead.reduce((a, b) => Math.min(a, b), steps)}`);
  };
  frame.top.addEventListener('keydown', onKey, { signal, capture: true });
}

function listenToKeys(view: View, signal: AbortSignal): void {
  const { stage } = view.display;
  const handled = (event: KeyboardEvent): boolean => {
    if (event.altKey) return false;
    if (!event.ctrlKey && !event.metaKey) return view.reader.key(event.key);
    if (event.key.toLowerCase() !== 'z') return false;
    view.reader.command(event.shiftKey ? 'redo' : 'undo');
    return true;
  };
  const onKey = (event: KeyboardEvent) => {
    if (!handled(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  stage.addEventListener('keydown', onKey, { signal });
  stage.addEventListener('blur', () => view.blur(), { signal });
}

export function listen(view: View, frame: Frame, signal: AbortSignal): void {
  listenToPointers(view, frame, signal);
  listenToTouches(view, signal);
  listenToKeys(view, signal);
  listenForMarks(view, frame, signal);
}

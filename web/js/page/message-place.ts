import { setStyle } from './dom.ts';

/** Between a control and its message, in pixels. */
const GAP = 4;

/** Lays a message against a control, so that the others keep still. Without one it follows the caption. */
export function placeBy(message: HTMLElement, control: Element | undefined): void {
  const frame = message.parentElement;
  message.classList.toggle('by-control', control !== undefined);
  setStyle(message, { top: control && frame ? `${topBy(message, control, frame)}px` : '' });
}

/** Below the control, unless it would be out of sight there or hide what has the focus. */
function topBy(message: HTMLElement, control: Element, frame: HTMLElement): number {
  const bounds = frame.getBoundingClientRect();
  const { top, bottom } = control.getBoundingClientRect();
  const { height } = message.getBoundingClientRect();
  const focus = frame.querySelector(':focus')?.getBoundingClientRect();
  const isInSight = (y: number) =>
    y >= Math.max(bounds.top, 0) && y + height <= Math.min(bounds.bottom, innerHeight);
  const hidesFocus = (y: number) => focus && focus.top < y + height && focus.bottom > y;
  const [below, above] = [bottom + GAP, top - GAP - height];
  const inSight = [below, above].filter(isInSight);
  const inFrame = below + height <= bounds.bottom ? below : above;
  const y = inSight.find((place) => !hidesFocus(place)) ?? inSight[0] ?? inFrame;
  // Slides scale their content.
  return (y - bounds.top) * (frame.offsetWidth / bounds.width) + frame.scrollTop;
}

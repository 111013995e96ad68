// Where on the screen a reader is taken to be reading.
import { scrollerOf, stickyHolderOf, windowOf } from './viewport.ts';

/** A figure that leaves less than this share of the screen is a backdrop, with the text over it. */
const LEAST_SHARE_FOR_TEXT = 0.15;

/** Half way down what the figure leaves for the text. */
function readingLine(scene: Element, figure: Element, scroller: Element): number {
  const { top, bottom } = windowOf(scroller);
  const holder = stickyHolderOf(figure, scene);
  if (!holder) return (top + bottom) / 2;
  const [held, text] = [holder.getBoundingClientRect(), scene.getBoundingClientRect()];
  const isBeside = held.right <= text.left + 1 || text.right <= held.left + 1;
  // Where it will stick, and not where it is, so that the line keeps still as the story comes in.
  const inset = Number.parseFloat(getComputedStyle(holder).top);
  const edge = Math.max(scroller === document.scrollingElement ? 0 : top, 0);
  const [from, to] =
    Number.isNaN(inset) || inset > (bottom - top) / 2
      ? [top, bottom - held.height]
      : [edge + inset + held.height, bottom];
  const isBackdrop = to - from < LEAST_SHARE_FOR_TEXT * (bottom - top);
  return isBeside || isBackdrop ? (top + bottom) / 2 : (from + to) / 2;
}

/** The last scene to have risen past the line. */
export function sceneBeingRead(story: HTMLElement[], figure: Element): HTMLElement | undefined {
  const shown = story.filter((scene) => scene.getClientRects().length > 0);
  const last = shown.at(-1);
  if (!last) return;
  const scroller = scrollerOf(last);
  const line = readingLine(last, figure, scroller);
  // The page may end before its last scenes can reach the line, which then comes down to meet them.
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  const left = scrollHeight - clientHeight - scrollTop;
  const shortfall = last.getBoundingClientRect().top - left - line + 2;
  const approach = Math.min(shortfall, scrollTop + left);
  const lowered = line + (left < approach ? shortfall * (1 - left / approach) : 0);
  return shown.findLast((scene) => scene.getBoundingClientRect().top <= lowered);
}

export function alignWithReadingLine(scene: Element, figure: Element): void {
  const scroller = scrollerOf(scene);
  const { top, height } = scene.getBoundingClientRect();
  const justPast = readingLine(scene, figure, scroller) - Math.min(height / 2, 40);
  scroller.scrollBy({ top: top - justPast, behavior: 'instant' });
}

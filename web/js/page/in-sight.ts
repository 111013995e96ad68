// Keeps a sentence and its figure on the screen together.
import { Float } from './float.ts';
import { type Band, scrollerOf, stickyHolderOf, windowOf } from './viewport.ts';

/** Between the edge of the screen and what is brought into sight, in pixels. */
const MARGIN = 6;
/** A floating figure takes no more of the screen's height than this. */
const FLOAT_SHARE = 0.62;

const heightOf = ({ top, bottom }: Band) => bottom - top;
const spanning = (a: Band, b: Band) => ({
  top: Math.min(a.top, b.top),
  bottom: Math.max(a.bottom, b.bottom),
});
const within = (room: Band, band: Band) =>
  band.top >= room.top - 1 && band.bottom <= room.bottom + 1;

/** The lines of the sentence that a button is in. */
function sentenceOf(button: HTMLElement): Band {
  const own = button.getBoundingClientRect();
  const block = button.closest('p, li, dd, td, figcaption, blockquote');
  if (!block) return own;
  const range = document.createRange();
  range.setStart(block, 0);
  range.setEndBefore(button);
  const sentences = new Intl.Segmenter(undefined, { granularity: 'sentence' });
  // A line break in the markup ends no sentence.
  const text = block.textContent.replace(/\s/g, ' ');
  const indent = button.textContent.length - button.textContent.trimStart().length;
  const sentence = sentences.segment(text).containing(range.toString().length + indent);
  if (!sentence) return own;

  const [start, end] = [sentence.index, sentence.index + sentence.segment.trimEnd().length];
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  for (let passed = 0; walker.nextNode(); ) {
    const node = walker.currentNode as Text;
    if (passed <= start && start < passed + node.length) range.setStart(node, start - passed);
    if (passed < end && end <= passed + node.length) range.setEnd(node, end - passed);
    passed += node.length;
  }
  return spanning(own, range.getBoundingClientRect());
}

/** The least scroll that brings a band into the room. */
function shiftFor(band: Band, room: Band): number {
  const margin = Math.min(MARGIN, Math.max(heightOf(room) - heightOf(band), 0) / 2);
  if (band.top < room.top) return band.top - room.top - margin;
  return band.bottom > room.bottom ? band.bottom - room.bottom + margin : 0;
}

/** Scrolls the least that shows both. If they are too far apart, the figure comes to the sentence. */
export function showTogether(button: HTMLElement, figure: HTMLElement, atOnce = false): void {
  Float.dismiss();
  if (button.closest('.reveal .slides') || figure.getClientRects().length === 0) return;
  const scroller = scrollerOf(button);
  const room = windowOf(scroller);
  const sentence = sentenceOf(button);
  const whole = figure.getBoundingClientRect();
  const picture = figure.shadowRoot?.querySelector('.top')?.getBoundingClientRect() ?? whole;
  const scrollsAlong = scrollerOf(figure) === scroller;
  if (within(windowOf(scrollerOf(figure)), picture) && within(room, sentence)) return;

  const holder = stickyHolderOf(figure, button);
  if (holder && within(room, picture)) {
    button.scrollIntoView({ block: 'nearest' });
    return;
  }
  const fitting = [whole, picture]
    .map((part) => spanning(part, sentence))
    .find((both) => heightOf(both) <= heightOf(room));
  if (fitting && scrollsAlong) {
    const isCalm = atOnce || matchMedia('(prefers-reduced-motion: reduce)').matches;
    scroller.scrollBy({ top: shiftFor(fitting, room), behavior: isCalm ? 'instant' : 'smooth' });
    return;
  }

  const height = Math.min(whole.height, FLOAT_SHARE * innerHeight);
  const edge = whole.top < sentence.top ? 'top' : 'bottom';
  const free =
    edge === 'top'
      ? { top: Math.max(room.top, height), bottom: room.bottom }
      : { top: room.top, bottom: Math.min(room.bottom, innerHeight - height) };
  scroller.scrollBy({ top: shiftFor(sentence, free), behavior: 'instant' });
  // At the very end of a page there may be no scrolling the sentence clear of that edge.
  const { top, bottom } = button.getBoundingClientRect();
  const isClear = within(free, { top, bottom });
  new Float(figure, button, isClear ? edge : edge === 'top' ? 'bottom' : 'top', height).show();
}

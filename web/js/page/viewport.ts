/** A stretch of the screen, from top to bottom, in the viewport's pixels. */
export interface Band {
  top: number;
  bottom: number;
}

/** Goes out through shadow roots too. */
function parentOf(element: Element): Element | undefined {
  return element.parentElement ?? (element.getRootNode() as Partial<ShadowRoot>).host;
}

/** What scrolls an element: a pane of the page, or the page itself. */
export function scrollerOf(element: Element): Element {
  const page = document.scrollingElement ?? document.documentElement;
  for (
    let pane = parentOf(element);
    pane && pane !== document.documentElement;
    pane = parentOf(pane)
  ) {
    const scrolls = /auto|scroll/.test(getComputedStyle(pane).overflowY);
    if (scrolls && pane.scrollHeight > pane.clientHeight + 1 && !handsOverflowToPage(pane))
      return pane;
  }
  return page;
}

function handsOverflowToPage(pane: Element): boolean {
  return (
    pane === document.body && getComputedStyle(document.documentElement).overflowY === 'visible'
  );
}

/** What can be seen of a scroller, less its `scroll-padding`, by which a page tells of a fixed header. */
export function windowOf(scroller: Element): Band {
  const isPage = scroller === document.scrollingElement;
  const { top, bottom } = isPage
    ? { top: 0, bottom: innerHeight }
    : scroller.getBoundingClientRect();
  const { scrollPaddingTop, scrollPaddingBottom } = getComputedStyle(scroller);
  return {
    top: Math.max(top, 0) + (Number.parseFloat(scrollPaddingTop) || 0),
    bottom: Math.min(bottom, innerHeight) - (Number.parseFloat(scrollPaddingBottom) || 0),
  };
}

/** The element or ancestor by which a figure stays on the screen while `text` scrolls past. */
export function stickyHolderOf(figure: Element, text: Element): Element | undefined {
  for (
    let holder: Element | undefined = figure;
    holder && !holder.contains(text);
    holder = parentOf(holder)
  )
    if (/sticky|fixed/.test(getComputedStyle(holder).position)) return holder;
}

// An author's `<p slot="caption">` children. The page shows copies, so theirs are never altered.

/** A fact's name in braces. */
export const FACT = /\{\s*([a-z]\w*)\s*\}/gi;

export function captionsIn(host: Element): Element[] {
  return [...host.querySelectorAll(':scope > [slot=caption]')];
}

export function fromOf(caption: Element): string {
  return caption.getAttribute('data-from')?.trim().toLowerCase() || '0';
}

/** A copy of a caption's content, with each of its texts passed through `fill`. */
export function copyOf(caption: Element, fill = (text: string) => text): Node[] {
  const copy = caption.cloneNode(true);
  const texts = document.createTreeWalker(copy, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    text.data = fill(text.data);
  }
  return [...copy.childNodes];
}

/** What can be told of the first caption with no figure to ask. */
export function previewOf(captions: Element[], step: string): Node[] {
  const caption =
    captions.findLast((one) => fromOf(one) === step) ??
    captions.findLast((one) => Number(fromOf(one)) <= Number(step));
  return caption ? copyOf(caption, (text) => text.replace(FACT, '…')) : [];
}

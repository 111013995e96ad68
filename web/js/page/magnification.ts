// Between the screen's pixels and the shell's. A figure may be scaled by `scale`, and again by a slide.
import type { ShadowTree } from './shadow-tree.ts';

function unzoomedBounds({ outer, scale }: ShadowTree): DOMRect {
  const isZoomed = scale.factor !== 1 && outer.parentNode === scale.holder;
  return (isZoomed ? scale.holder : outer).getBoundingClientRect();
}

/** The screen's pixels to each of the shell's. */
export function magnificationOf(tree: ShadowTree): number {
  const measured = unzoomedBounds(tree).width / tree.outer.offsetWidth;
  // The width is rounded, so a near miss is no scaling at all.
  return [tree.scale.factor, 1].find((exact) => Math.abs(measured / exact - 1) < 0.01) ?? measured;
}

/** Where a point of the viewport lies in a part of the figure, in the shell's pixels. */
export function placeIn(
  tree: ShadowTree,
  part: Element,
  clientX: number,
  clientY: number,
): [number, number] {
  const origin = unzoomedBounds(tree);
  // Whatever a browser makes of `zoom`, it makes the same of these two.
  const [whole, own] = [tree.outer.getBoundingClientRect(), part.getBoundingClientRect()];
  const inner = tree.outer.offsetWidth / whole.width;
  const outer = tree.outer.offsetWidth / origin.width;
  return [
    (clientX - origin.left) * outer - (own.left - whole.left) * inner,
    (clientY - origin.top) * outer - (own.top - whole.top) * inner,
  ];
}

// How large a PNG is, and at what size its figure is laid out. A page and the command line agree.
import { checkedPicture } from '../core/picture.ts';
import type { SvgOptions } from '../core/types.ts';

/** A figure has room at this size, so a larger PNG enlarges it, text and all. */
const ROOMY = { width: 760, height: 420 };
const LONGEST_SIDE = 10_000;

/** The size to lay the figure out at, and the PNG's pixels to each of the figure's. */
export interface PngLayout {
  width: number;
  /** Left out, it is the figure's own. */
  height?: number;
  ratio: number;
}

/** With a height, the PNG has exactly those pixels. Without one it is twice the SVG's size. */
export function pngLayout(options: SvgOptions): PngLayout {
  const asked = checkedPicture(options);
  if (asked.height === undefined) return { width: asked.width, ratio: 2 };
  const [width, height] = [Math.round(asked.width), Math.round(asked.height)];
  const fitting = Math.min(height / ROOMY.height, Math.max(1, width / ROOMY.width));
  const ratio = Math.max(fitting, width / LONGEST_SIDE);
  return { width: Math.min(width / ratio, LONGEST_SIDE), height: height / ratio, ratio };
}

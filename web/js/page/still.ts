// Pictures of a figure alone, without its controls, for saving.
import type { Session } from '../core/session.ts';
import type { Moment } from '../core/shapes.ts';
import { copyStrip } from './display.ts';
import { make } from './dom.ts';
import type { GlCanvas } from './gl-canvas.ts';

interface Setting {
  width: number;
  /** By default, the figure's own. */
  height?: number;
  ratio: number;
  palette: number[];
}

/**
 * The picture on a new canvas, with `ratio` pixels to each of its own. Where GL cannot draw it, it
 * is SVG instead.
 */
export function picture(
  session: Session,
  glCanvas: GlCanvas,
  { width, ratio, palette, ...given }: Setting,
  moment: Moment = { step: session.step, progress: 1 },
): HTMLCanvasElement | string {
  const height = given.height ?? session.call((module, handle) => module.svgHeight(handle, width));
  const drawn = glCanvas.canvas;
  const fits = drawn && ratio * Math.max(width, height) <= glCanvas.longestSide;
  const svg = session.call((module, handle) =>
    module.still(handle, width, height, ratio, palette, moment, !fits),
  );
  if (!fits) return svg;
  const canvas = make('canvas');
  copyStrip(drawn, canvas, 0, { width, height, ratio });
  return canvas;
}

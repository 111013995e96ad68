// Pictures of a figure alone, without its controls, for saving and printing.
import { roles } from 'halftwist:registry';
import { checkedPicture, type Session } from '../core/session.ts';
import type { Moment } from '../core/shapes.ts';
import type { SvgOptions } from '../core/types.ts';
import { copyStrip } from './display.ts';
import { make } from './dom.ts';
import type { GlCanvas } from './gl-canvas.ts';

/**
 * The picture on a new canvas, with `ratio` pixels to each of its own. Where GL cannot draw it, it
 * is SVG instead.
 */
export function picture(
  session: Session,
  glCanvas: GlCanvas,
  { width, ratio, palette }: { width: number; ratio: number; palette: number[] },
  moment: Moment = { step: session.step, progress: 1 },
): HTMLCanvasElement | string {
  const height = session.call((module, handle) => module.svgHeight(handle, width));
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

/**
 * The same picture as `toSVG`, on a new canvas with `ratio` pixels to each of the SVG's. It is drawn
 * by the shell where there is WebGL, since an SVG image cannot use the bundled typeface.
 */
export async function still(
  session: Session,
  glCanvas: GlCanvas,
  options: SvgOptions,
  ratio: number,
  moment?: Moment,
): Promise<HTMLCanvasElement> {
  const { width, theme } = checkedPicture(options);
  const palette = roles.map((role) => role[theme]);
  const drawn = picture(session, glCanvas, { width, ratio, palette }, moment);
  if (typeof drawn !== 'string') return drawn;
  const image = make('img', { src: `data:image/svg+xml,${encodeURIComponent(drawn)}` });
  await image.decode();
  const canvas = make('canvas');
  Object.assign(canvas, { width: ratio * width, height: ratio * image.naturalHeight });
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Throws in a browser that would save noise. Some change pixels only slightly, and those pass. */
export function demandReadableCanvas(): void {
  const pen = make('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#808080';
  pen.fillRect(0, 0, 4, 4);
  const { data } = pen.getImageData(0, 0, 4, 4);
  if (data.some((level, index) => index % 4 < 3 && Math.abs(level - 0x80) > 16))
    throw new Error(
      'This browser’s privacy settings hide the picture’s pixels. Allow this page to read canvas data, or save an SVG.',
    );
}

export function toPngBlob(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    demandReadableCanvas();
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The picture is too large for a PNG.')),
    );
  });
}

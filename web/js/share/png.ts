// A figure on a page as a PNG.
import { SaidError } from '../core/error.ts';
import type { Language } from '../core/language.ts';
import type { SvgOptions } from '../core/types.ts';
import { make } from '../page/dom.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { Camera } from './camera.ts';
import { pngLayout } from './png-size.ts';

/** Throws in a browser that would save noise. Some change pixels only slightly, and those pass. */
export function demandReadableCanvas(language: Language): void {
  const pen = make('canvas').getContext('2d') as CanvasRenderingContext2D;
  pen.fillStyle = '#808080';
  pen.fillRect(0, 0, 4, 4);
  const { data } = pen.getImageData(0, 0, 4, 4);
  if (data.some((level, index) => index % 4 < 3 && Math.abs(level - 0x80) > 16))
    throw new SaidError(
      language.say(
        'This browser’s privacy settings hide the picture’s pixels. Allow this page to read canvas data, or save an SVG.',
      ),
    );
}

export async function photograph(
  live: LiveFigure,
  options: SvgOptions,
): Promise<HTMLCanvasElement> {
  const { ratio, ...size } = pngLayout(options);
  const camera = new Camera(live, { ...options, ...size }, ratio, [options.caption]);
  return (await camera.take(live.session, options.caption)).canvas;
}

export async function png(live: LiveFigure, options: SvgOptions): Promise<Blob> {
  const { language } = live.session;
  demandReadableCanvas(language);
  const canvas = await photograph(live, options);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new SaidError(language.say('The picture is too large for a PNG.'));
  return blob;
}

// Pictures of a figure alone, without its controls, for saving.
import { roles } from 'halftwist:registry';
import type { Moment } from '../core/module.ts';
import { checkedPicture, type Session } from '../core/session.ts';
import type { SvgOptions } from '../core/types.ts';
import { copyStrip } from './display.ts';
import { make } from './dom.ts';
import type { Surface } from './surface.ts';

/**
 * The same picture as `toSVG`, on a new canvas with `ratio` pixels to each of the SVG's. It is drawn
 * by the shell where there is WebGL, since an SVG image cannot use the bundled typeface.
 */
export async function still(
  session: Session,
  surface: Surface,
  options: SvgOptions,
  ratio: number,
  moment: Moment = { step: session.step, progress: 1 },
): Promise<HTMLCanvasElement> {
  const { width, theme } = checkedPicture(options);
  const height = session.call((module, handle) => module.svgHeight(handle, width));
  const canvas = make('canvas', { width: String(ratio * width), height: String(ratio * height) });
  const drawn = ratio * width <= 4096 ? surface.canvas : undefined;
  const palette = roles.map((role) => role[theme]);
  const svg = session.call((module, handle) =>
    module.still(handle, width, height, ratio, palette, moment, !drawn),
  );
  if (drawn) {
    copyStrip(drawn, canvas, 0, { width, height, ratio });
  } else {
    const image = make('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
    await image.decode();
    canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  }
  return canvas;
}

export function toPngBlob(canvas: HTMLCanvasElement): Promise<Blob> {
  return new Promise((resolve, reject) => {
    canvas.toBlob((blob) =>
      blob ? resolve(blob) : reject(new Error('The picture is too large for a PNG.')),
    );
  });
}

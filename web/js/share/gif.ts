// The replay as an animated GIF, made a frame at a time so that the page stays alive.
import { applyPalette, GIFEncoder, quantize } from 'gifenc';
import { breathe } from '../core/platform.ts';
import type { Shot } from '../core/shapes.ts';
import type { RunOptions, SvgOptions } from '../core/types.ts';
import { make } from '../page/dom.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { demandReadableCanvas, still } from '../page/still.ts';

const MOST_FRAMES = 300;
/** Pixels to each of the figure's. At 1, small text is blurred on most screens. */
const RATIO = 1.5;
/** How long the first and last frames are held, so that a loop has a beginning and an end. */
const OPENING_SECONDS = 0.7;
const CLOSING_SECONDS = 2;
/** One palette, drawn from this many frames, serves them all, so that nothing flickers. */
const PALETTE_FRAMES = 8;
/** And from one in this many of their pixels, since making it cannot be paused. */
const PALETTE_STRIDE = 23;
/** Only what has changed is stored. The rest has this index, and the frame before shows through. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

export async function gif(
  { session, glCanvas }: LiveFigure,
  picture: SvgOptions,
  { signal, onProgress }: RunOptions,
): Promise<Blob> {
  demandReadableCanvas();
  const shots: Shot[] = JSON.parse(
    session.call((module, handle) => module.film(handle, MOST_FRAMES)),
  );
  const pen = make('canvas').getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  const photograph = async (shot: Shot, ratio: number) => {
    await breathe();
    signal?.throwIfAborted();
    const drawn = await still(session, glCanvas, picture, ratio, shot);
    Object.assign(pen.canvas, { width: drawn.width, height: drawn.height });
    pen.drawImage(drawn, 0, 0);
    return pen.getImageData(0, 0, drawn.width, drawn.height);
  };

  const samples = [];
  for (const shot of spread(shots, PALETTE_FRAMES))
    samples.push(thinned((await photograph(shot, 1)).data));
  const palette = quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), UNCHANGED);
  const fullPalette = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, shot] of shots.entries()) {
    const { data, width, height } = await photograph(shot, RATIO);
    await breathe();
    const now = applyPalette(data, palette);
    const stored = before ? changes(before, now) : now;
    await breathe();
    const held = index === 0 ? OPENING_SECONDS : index === shots.length - 1 ? CLOSING_SECONDS : 0;
    encoder.writeFrame(stored, width, height, {
      palette: before ? undefined : fullPalette,
      delay: 1000 * (shot.seconds + held),
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    before = now;
    onProgress?.((index + 1) / shots.length);
  }
  await breathe();
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
}

/** The first, the last, and others evenly between them. */
function spread<Item>(items: Item[], count: number): Set<Item> {
  const stride = (items.length - 1) / (count - 1);
  return new Set(Array.from({ length: count }, (_, i) => items[Math.round(i * stride)] as Item));
}

function thinned(rgba: Uint8ClampedArray): Uint32Array<ArrayBuffer> {
  const pixels = new Uint32Array(rgba.buffer);
  const kept = new Uint32Array(pixels.length / PALETTE_STRIDE);
  return kept.map((_, index) => pixels[index * PALETTE_STRIDE] as number);
}

function changes(before: Uint8Array, now: Uint8Array): Uint8Array {
  const changed = now.slice();
  for (let i = 0; i < now.length; i++) if (now[i] === before[i]) changed[i] = UNCHANGED;
  return changed;
}

// A cue or a replay as an animated GIF, made a frame at a time so that the page stays alive.
// The package's default file is CommonJS, whose wrapper the bundler would put in the first script.
import { applyPalette, GIFEncoder, quantize } from 'gifenc/dist/gifenc.esm.js';
import { breathe } from '../core/platform.ts';
import { Session } from '../core/session.ts';
import { unhurried } from '../core/slices.ts';
import type { RunOptions, SvgOptions } from '../core/types.ts';
import { shownCaption } from '../page/authored.ts';
import { parseCue } from '../page/cue.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { Camera } from './camera.ts';
import { demandReadableCanvas } from './png.ts';
import { pngLayout } from './png-size.ts';
import { type Frame, Storyboard, spread } from './storyboard.ts';

/** Pixels to each of the figure's. At 1, small text is blurred on most screens. */
const RATIO = 1.5;
/** How long the first and last frames are held, so that a loop has a beginning and an end. */
const OPENING_SECONDS = 0.5;
const CLOSING_SECONDS = 2;
/** One palette, drawn from this many frames, serves them all, so that nothing flickers. */
const PALETTE_FRAMES = 8;
/** And from one in this many of their pixels, since making it cannot be paused. */
const PALETTE_STRIDE = 53;
/** Only what has changed is stored. The rest has this index, and the frame before shows through. */
const UNCHANGED = 255;
const LEAVE_IN_PLACE = 1;

/** A cue's orders, and a link to the state that they begin from. */
interface Script {
  from: string;
  text: string;
}

/** It works in sessions of its own, so the page's figure stays as it is. */
export async function gif(
  { host, session: { engine, language }, glCanvas, typeface }: LiveFigure,
  { from, text }: Script,
  picture: SvgOptions,
  { signal, onProgress }: RunOptions,
): Promise<Blob> {
  demandReadableCanvas(language);
  const open = (link: string) => unhurried(Session.openingLink(engine, link, language));
  let session = await open(from);
  try {
    const storyboard = new Storyboard(session, () => shownCaption(host, session), signal);
    await storyboard.obey(parseCue(text, language));
    const { frames } = storyboard;

    const { ratio, ...size } = pngLayout(picture);
    const captions = new Set(frames.map((frame) => frame.caption));
    const camera = new Camera(
      { glCanvas, typeface },
      { ...picture, ...size },
      size.height ? ratio : RATIO,
      captions,
    );
    let opened: string | undefined;
    const photograph = async (frame: Frame) => {
      await breathe();
      signal?.throwIfAborted();
      if (frame.link !== opened) {
        session.close();
        session = await open(frame.link);
        opened = frame.link;
      }
      const pen = await camera.take(session, frame.caption, frame);
      return pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
    };
    return await encoded(frames, photograph, onProgress);
  } finally {
    session.close();
  }
}

async function encoded(
  frames: Frame[],
  photograph: (frame: Frame) => Promise<ImageData>,
  onProgress: RunOptions['onProgress'],
): Promise<Blob> {
  const samples = [];
  for (const frame of spread(frames, PALETTE_FRAMES))
    samples.push(thinned((await photograph(frame)).data));
  const palette = quantize(new Uint8ClampedArray(await new Blob(samples).arrayBuffer()), UNCHANGED);
  const fullPalette = Array.from({ length: 256 }, (_, index) => palette[index] ?? [0, 0, 0]);

  const encoder = GIFEncoder();
  let before: Uint8Array | undefined;
  for (const [index, frame] of frames.entries()) {
    const { data, width, height } = await photograph(frame);
    await breathe();
    const now = applyPalette(data, palette);
    const stored = before ? changes(before, now) : now;
    await breathe();
    const held = index === 0 ? OPENING_SECONDS : index === frames.length - 1 ? CLOSING_SECONDS : 0;
    encoder.writeFrame(stored, width, height, {
      palette: before ? undefined : fullPalette,
      delay: 1000 * (frame.seconds + held),
      transparent: before !== undefined,
      transparentIndex: UNCHANGED,
      dispose: LEAVE_IN_PLACE,
    });
    before = now;
    onProgress?.((index + 1) / frames.length);
  }
  await breathe();
  encoder.finish();
  return new Blob([encoder.bytes()], { type: 'image/gif' });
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

// Loads the bundled typeface, notices when an author's changes, and draws for the glyph atlas.

import { importer } from '../core/importer.ts';
import { make } from './dom.ts';
import { newPen, Typeface } from './typeface.ts';

const FAMILY = 'Halftwist Inter';
/** Base64 and code each gzip worse in one file with the other. */
const importWeights = importer(() => import('../core/typeface.ts'));

export async function loadFonts(): Promise<void> {
  const { regular, semibold } = await importWeights();
  const faces = [
    new FontFace(FAMILY, regular, { weight: '400' }),
    new FontFace(FAMILY, semibold, { weight: '600' }),
  ];
  for (const face of await Promise.all(faces.map((one) => one.load()))) document.fonts.add(face);
}

/** Calls back when the frame's typeface may have changed: by CSS, or as a web font arrives. */
export function watchTypeface(frame: HTMLElement, onChange: () => void, signal: AbortSignal): void {
  const changed = () => {
    Typeface.of(frame).forget();
    onChange();
  };
  // No event tells of a change of style, but another typeface gives these letters another size.
  const sample = make('span', {}, 'Wig1', make('b', {}, 'm'));
  sample.style.cssText = 'position:absolute;font-size:99px;line-height:normal';
  const holder = make('div', { class: 'unseen', 'aria-hidden': 'true' }, sample);
  frame.append(holder);
  let width = 0;
  const size = new ResizeObserver(() => {
    // The room that the caption keeps was made for other letters.
    if (width > 0) frame.style.removeProperty('--tallest');
    width = sample.offsetWidth;
    changed();
  });
  size.observe(sample);
  document.fonts.addEventListener('loadingdone', changed, { signal });
  signal.addEventListener('abort', () => {
    size.disconnect();
    holder.remove();
  });
}

/** Draws a GlyphRequest of web/shell/glyph_atlas.h into GL's active texture. */
export type GlyphPainter = (
  text: string,
  em: number,
  bold: boolean,
  ratio: number,
  ink: number,
  left: number,
  top: number,
  width: number,
  height: number,
  x: number,
  baseline: number,
  intoColours: boolean,
) => void;

let pen: CanvasRenderingContext2D | undefined;

/** Text goes straight from a canvas to GL, since a browser that guards privacy reads one back as noise. */
export function glyphPainter(canvas: HTMLCanvasElement): GlyphPainter {
  return (text, em, bold, ratio, ink, left, top, width, height, x, baseline, intoColours) => {
    pen ??= newPen();
    const held = pen.canvas;
    if (width > held.width || height > held.height) {
      held.width = Math.max(width, held.width);
      held.height = Math.max(height, held.height);
    }
    pen.clearRect(0, 0, width, height);
    pen.save();
    Typeface.current?.dress(pen, text, em, bold);
    pen.setTransform(ratio, 0, 0, ratio, x, baseline);
    if (ink >= 0) pen.fillStyle = `#${ink.toString(16).padStart(6, '0')}`;
    pen.fillText(text, 0, 0);
    if (ink < 0) {
      // Coverage is the red channel. White text would be drawn heavier, so it is whitened after.
      pen.resetTransform();
      pen.globalCompositeOperation = 'source-atop';
      pen.fillStyle = '#fff';
      pen.fillRect(0, 0, width, height);
    }
    pen.restore();

    const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
    const format = intoColours ? gl.RGBA : gl.RED;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, width, height, format, gl.UNSIGNED_BYTE, held);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  };
}

// The bundled typeface, for the page's text and for the shell's glyph atlas alike.

import type { GlyphPainter } from '../core/shapes.ts';
import { regular, semibold } from '../core/typeface.ts';

const FAMILY = 'Halftwist Inter';

export async function loadFonts(): Promise<void> {
  const faces = [
    new FontFace(FAMILY, regular, { weight: '400' }),
    new FontFace(FAMILY, semibold, { weight: '600' }),
  ];
  for (const face of await Promise.all(faces.map((one) => one.load()))) document.fonts.add(face);
}

let pen: CanvasRenderingContext2D | undefined;

/** Glyphs go straight from a canvas to GL, since a browser that guards privacy reads one back as noise. */
export function glyphPainter(canvas: HTMLCanvasElement): GlyphPainter {
  return (left, top, width, height, character, bold, em, x, baseline) => {
    // The hint keeps the canvas in main memory, where so small a drawing is quickest.
    pen ??= document
      .createElement('canvas')
      .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
    if (width > pen.canvas.width || height > pen.canvas.height) {
      pen.canvas.width = pen.canvas.height = 2 * Math.max(width, height);
    }
    pen.clearRect(0, 0, width, height);
    pen.font = `${bold ? 600 : 400} ${em}px "${FAMILY}"`;
    // Without this, some systems round the glyph's place and shape to whole pixels.
    pen.textRendering = 'geometricPrecision';
    pen.fillText(String.fromCodePoint(character), x, baseline);

    // The atlas takes the red channel. White text would be drawn heavier, so it is whitened after.
    pen.save();
    pen.globalCompositeOperation = 'source-atop';
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, width, height);
    pen.restore();
    const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(
      gl.TEXTURE_2D,
      0,
      left,
      top,
      width,
      height,
      gl.RED,
      gl.UNSIGNED_BYTE,
      pen.canvas,
    );
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  };
}

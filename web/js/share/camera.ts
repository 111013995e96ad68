// The same picture as `toSVG`, on a canvas. It is drawn by the shell where there is WebGL, since an
// SVG image cannot use the bundled typeface.
import { roles } from 'halftwist:registry';
import { checkedPicture } from '../core/picture.ts';
import type { Session } from '../core/session.ts';
import type { Moment } from '../core/shapes.ts';
import type { SvgOptions } from '../core/types.ts';
import { make } from '../page/dom.ts';
import type { GlCanvas } from '../page/gl-canvas.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { picture } from '../page/still.ts';
import type { Typeface } from '../page/typeface.ts';

/** As player/still.cpp sets the caption of an SVG. */
const EM = 14;
const LINE = 20;
const MARGIN = 12;
/** Of a height that is given, a caption takes at most this share. */
const CAPTION_SHARE = 0.5;

/** Takes pictures that are all of one size, with `ratio` pixels to each of the figure's. */
export class Camera {
  readonly #glCanvas: GlCanvas;
  readonly #typeface: Typeface;
  readonly #ratio: number;
  readonly #width: number;
  readonly #height: number | undefined;
  readonly #palette: number[];
  readonly #pen = make('canvas').getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  readonly #captionLines: number;

  /** It leaves room for the longest of `captions`. */
  constructor(
    { glCanvas, typeface }: Pick<LiveFigure, 'glCanvas' | 'typeface'>,
    options: SvgOptions,
    ratio: number,
    captions: Iterable<string | undefined>,
  ) {
    const { width, height, palette } = checkedPicture(options);
    this.#glCanvas = glCanvas;
    this.#typeface = typeface;
    this.#ratio = ratio;
    this.#width = width;
    this.#height = height;
    this.#palette = palette;
    const fitting = Math.floor((CAPTION_SHARE * (height ?? Number.POSITIVE_INFINITY)) / LINE);
    const longest = Math.max(0, ...Array.from(captions, (text) => this.#wrapped(text).length));
    this.#captionLines = Math.min(longest, fitting);
  }

  /** The next picture replaces this one, on the same canvas. */
  async take(
    session: Session,
    caption?: string,
    moment?: Moment,
  ): Promise<CanvasRenderingContext2D> {
    const [pen, ratio, width] = [this.#pen, this.#ratio, this.#width];
    const below = this.#captionLines && this.#captionLines * LINE + MARGIN;
    const height = this.#height
      ? this.#height - below
      : session.call((module, handle) => module.svgHeight(handle, width));
    const drawn = this.#typeface.around(session.engine, () =>
      picture(session, this.#glCanvas, { width, height, ratio, palette: this.#palette }, moment),
    );
    const image = typeof drawn === 'string' ? await decoded(this.#typeface.named(drawn)) : drawn;

    pen.canvas.width = Math.round(width * ratio);
    pen.canvas.height = Math.round((height + below) * ratio);
    pen.fillStyle = this.#colour('paper');
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    if (image === drawn) pen.drawImage(image, 0, 0);
    else pen.drawImage(image, 0, 0, width * ratio, height * ratio);

    const lines = this.#wrapped(caption);
    if (lines.length > this.#captionLines) lines[this.#captionLines - 1] += '…';
    pen.scale(ratio, ratio);
    pen.fillStyle = this.#colour('ink');
    pen.textBaseline = 'middle';
    for (const [index, line] of lines.slice(0, this.#captionLines).entries())
      pen.fillText(line, MARGIN, height + (index + 0.5) * LINE, width - 2 * MARGIN);
    return pen;
  }

  #colour(role: string): string {
    const rgb = this.#palette[roles.findIndex(({ name }) => name === role)] as number;
    return `#${rgb.toString(16).padStart(6, '0')}`;
  }

  /** Lines break at spaces, and anywhere in a word that is longer than a line. */
  #wrapped(text = ''): string[] {
    this.#typeface.dress(this.#pen, text, EM);
    const fits = (line: string) => this.#pen.measureText(line).width <= this.#width - 2 * MARGIN;
    const words = text.match(/[^ \t\r\n]+/g) ?? [];
    const pieces = words.flatMap((word) => (fits(word) ? [` ${word}`] : [...` ${word}`]));
    const lines: string[] = [];
    for (const piece of pieces) {
      if (lines.length > 0 && fits(lines.at(-1) + piece)) lines[lines.length - 1] += piece;
      else lines.push(piece.trimStart());
    }
    return lines;
  }
}

async function decoded(svg: string): Promise<HTMLImageElement> {
  const image = make('img', { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  return image;
}

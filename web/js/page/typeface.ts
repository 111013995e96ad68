// The typeface of a figure: the bundled one, or the author's `--halftwist-font`.
import type { Engine } from '../core/engine.ts';
import type { Session } from '../core/session.ts';
import type { SvgOptions } from '../core/types.ts';
import { langOf } from './lang.ts';

/** styles.css puts the author's families before this one. */
const BUNDLED = /(^|, )"?Halftwist Inter.*/;
const RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;
const MOST_WIDTHS = 4000;

const typefaces = new Map<string, Typeface>();
let lastId = 0;
let ruler: CanvasRenderingContext2D | undefined;

export function newPen(): CanvasRenderingContext2D {
  // The hint keeps the canvas in main memory, where so small a drawing is quickest.
  return document
    .createElement('canvas')
    .getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** web/bindings/typeface.cpp asks it for widths and for words. */
export class Typeface {
  /** The one that a module is drawing in. */
  static current: Typeface | undefined;

  /** Text looks the same for as long as this stays the same. */
  id = ++lastId;
  /** The author's families, as CSS has them, if there are any. */
  readonly own: string;
  readonly bundled: boolean;

  readonly #families: string;
  readonly #lang: string;
  readonly #widths = new Map<string, number>();

  /** Figures that look alike share one, and so share their place in the atlas. */
  static of(frame: HTMLElement): Typeface {
    const families = getComputedStyle(frame).fontFamily || '"Halftwist Inter", sans-serif';
    const lang = langOf(frame);
    const key = `${lang} ${families}`;
    const typeface = typefaces.get(key) ?? new Typeface(families, lang);
    typefaces.set(key, typeface);
    return typeface;
  }

  private constructor(families: string, lang: string) {
    this.#families = families;
    this.#lang = lang;
    this.own = families.replace(BUNDLED, '');
    this.bundled = !this.own;
  }

  /** A web font may have come, so all must be measured and drawn again. */
  forget(): void {
    if (this.bundled) return;
    this.id = ++lastId;
    this.#widths.clear();
  }

  /** All that the engine lays out during the work is in this typeface. */
  around<Answer>(engine: Engine, work: () => Answer): Answer {
    const use = (typeface?: Typeface) => {
      Typeface.current = typeface;
      if (engine.alive) engine.call((module) => module.useTypeface(typeface));
    };
    const outer = Typeface.current;
    use(this);
    try {
      return work();
    } finally {
      use(outer);
    }
  }

  /** Makes a pen ready to draw or measure the line. */
  dress(pen: CanvasRenderingContext2D, line: string, em: number, bold = false): void {
    Object.assign(pen, {
      // Chinese and Japanese draw some of the same characters differently.
      lang: this.#lang,
      font: `${bold ? 600 : 400} ${em}px ${this.#families}`,
      direction: RIGHT_TO_LEFT.test(line) ? 'rtl' : 'ltr',
      textAlign: 'left',
      // Without this, some systems round a glyph's place and shape to whole pixels.
      textRendering: 'geometricPrecision',
    });
  }

  measure(line: string, em: number, bold: boolean): number {
    const key = `${em}${bold}${line}`;
    let width = this.#widths.get(key);
    if (width === undefined) {
      ruler ??= newPen();
      this.dress(ruler, line, em, bold);
      width = ruler.measureText(line).width;
      if (this.#widths.size >= MOST_WIDTHS) this.#widths.clear();
      this.#widths.set(key, width);
    }
    return width;
  }

  /** Puts a zero-width space between words that touch, as they do in Thai. */
  partWords(text: string): string {
    if (!Intl.Segmenter) return text;
    const parts = [...new Intl.Segmenter('th', { granularity: 'word' }).segment(text)];
    return parts
      .map(({ segment, isWordLike }, index) =>
        isWordLike && parts[index + 1]?.isWordLike ? `${segment}\u200b` : segment,
      )
      .join('');
  }

  /** One of the core's SVGs, with the author's families before ours. */
  named(svg: string): string {
    const own = this.own.replace(/["&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
    return own ? svg.replace(' font-family="', (start) => `${start}${own}, `) : svg;
  }

  svgOf(session: Session, options: SvgOptions): string {
    return this.named(this.around(session.engine, () => session.toSVG(options)));
  }
}

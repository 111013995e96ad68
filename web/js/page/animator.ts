import type { Engine } from '../core/engine.ts';
import { GlCanvas } from './gl-canvas.ts';

/** Figures that are still waiting after this much of a frame are drawn in the next. */
const FRAME_BUDGET_MILLISECONDS = 12;

interface Animated {
  readonly visible: boolean;
  invalidate(): void;
  draw(now: number): void;
}

/** The page's one animation loop, and the GL context of each engine. */
export class Animator {
  readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly coarsePointer = matchMedia('(pointer: coarse)');

  readonly #glCanvases = new Map<Engine, GlCanvas>();
  readonly #figures = new Set<Animated>();
  /** The visible figures that need a frame, those that have waited longest first. */
  readonly #due = new Set<Animated>();
  #scheduled = false;

  constructor() {
    this.reducedMotion.addEventListener('change', this.#redrawAll);
    this.coarsePointer.addEventListener('change', this.#redrawAll);
    // Slides answer a resize by scaling, which changes no element's own size.
    addEventListener('resize', this.#redrawAll);
    this.#watchPixelRatio();
  }

  glCanvasOf(engine: Engine): GlCanvas {
    const glCanvas = this.#glCanvases.get(engine) ?? new GlCanvas(engine, this.#redrawAll);
    this.#glCanvases.set(engine, glCanvas);
    return glCanvas;
  }

  add(figure: Animated): void {
    this.#figures.add(figure);
  }

  forget(figure: Animated): void {
    this.#figures.delete(figure);
    this.rest(figure);
  }

  /** Asks for a frame. */
  wake(figure: Animated): void {
    this.#due.add(figure);
    this.#schedule();
  }

  /** Takes note that a figure has gone out of sight. */
  rest(figure: Animated): void {
    this.#due.delete(figure);
    // An article may hold dozens of frames, each with its own script, and a browser has few contexts.
    if (parent !== window && ![...this.#figures].some((other) => other.visible))
      for (const glCanvas of this.#glCanvases.values()) glCanvas.release();
  }

  #schedule(): void {
    if (this.#scheduled || this.#due.size === 0) return;
    this.#scheduled = true;
    requestAnimationFrame((now) => {
      const deadline = performance.now() + FRAME_BUDGET_MILLISECONDS;
      for (const figure of [...this.#due]) {
        this.#due.delete(figure);
        figure.draw(now);
        if (performance.now() > deadline) break;
      }
      this.#scheduled = false;
      this.#schedule();
    });
  }

  readonly #redrawAll = (): void => {
    for (const figure of this.#figures) figure.invalidate();
  };

  #watchPixelRatio(): void {
    const changed = () => {
      this.#redrawAll();
      this.#watchPixelRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      once: true,
    });
  }
}

import type { Engine } from '../core/engine.ts';
import { glyphPainter } from './fonts.ts';

/** Long enough after the start for the first figures to have been drawn. */
const WARM_UP_MILLISECONDS = 1000;

/** The canvas with an engine's one GL context. It is made when first needed, and again if it is lost. */
export class GlCanvas {
  /** The most device pixels that GL can draw either way. It is known once there has been a context. */
  longestSide = Infinity;

  readonly #engine: Engine;
  readonly #onLoss: () => void;
  #gl: WebGL2RenderingContext | undefined;
  #refused = false;

  constructor(engine: Engine, onLoss: () => void) {
    this.#engine = engine;
    this.#onLoss = onLoss;
    engine.onRestart.add(() => this.release());
  }

  /** Nothing where there is no WebGL 2. */
  get canvas(): HTMLCanvasElement | undefined {
    if (this.#gl?.isContextLost()) this.release();
    if (!this.#gl && !this.#refused) this.#create();
    return this.#gl?.canvas as HTMLCanvasElement | undefined;
  }

  /** Gives the context back to the browser, which allows a page and its frames only a few. */
  release(): void {
    const gl = this.#gl;
    this.#gl = undefined;
    this.#refused = false;
    if (!gl) return;
    if (this.#engine.alive) this.#engine.call((module) => module.stopGraphics());
    gl.getExtension('WEBGL_lose_context')?.loseContext();
  }

  #create(): void {
    const canvas = document.createElement('canvas');
    const started = this.#engine.call((module) => {
      module.canvas = module.specialHTMLTargets['#canvas'] = canvas;
      return module.startGraphics(glyphPainter(canvas));
    });
    this.#refused = !started;
    if (!started) return;
    const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
    this.#gl = gl;
    gl.getExtension('EXT_texture_filter_anisotropic');
    this.longestSide = this.#engine.call((module) => module.longestSide());
    setTimeout(() => {
      if (this.#gl === gl && this.#engine.alive && !gl.isContextLost())
        this.#engine.call((module) => module.warmUpGraphics());
    }, WARM_UP_MILLISECONDS);
    canvas.addEventListener('webglcontextlost', () => {
      if (this.#gl !== gl) return;
      this.release();
      this.#onLoss();
    });
  }
}

// What the figures of a page share: the module, the GL context and the animation loop.
import { type Engine, loadEngine } from '../core/engine.ts';
import { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import { advise } from './advice.ts';
import type { Request } from './attributes.ts';
import type { Chores } from './chores.ts';
import { loadFonts } from './fonts.ts';
import type { Frame } from './frame.ts';
import { Surface } from './surface.ts';
import { View } from './view.ts';

/** Figures that are still waiting after this much of a frame are drawn in the next. */
const FRAME_BUDGET_MILLISECONDS = 12;

export class Runtime {
  readonly engine: Engine;
  readonly surface: Surface;
  /** It comes with the runtime, to keep the first script small. */
  readonly advise = advise;
  readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  readonly coarsePointer = matchMedia('(pointer: coarse)');

  readonly #views = new Set<View>();
  /** The visible figures that need a frame, those that have waited longest first. */
  readonly #due = new Set<View>();
  #scheduled = false;

  constructor(engine: Engine) {
    this.engine = engine;
    this.surface = new Surface(engine, this.#redrawAll);
    this.reducedMotion.addEventListener('change', this.#redrawAll);
    this.coarsePointer.addEventListener('change', this.#redrawAll);
    // Slides answer a resize by scaling, which changes no element's own size.
    addEventListener('resize', this.#redrawAll);
    this.#watchPixelRatio();
  }

  opening({ link, figure, params }: Request, memento?: string): Sliced<Session> {
    const { engine } = this;
    if (memento) return Session.openingMemento(engine, memento);
    return link ? Session.openingLink(engine, link) : Session.opening(engine, figure, params);
  }

  view(host: HTMLElement, frame: Frame, chores: Chores, session: Session): View {
    const view = new View(this, host, frame, chores, session);
    this.#views.add(view);
    return view;
  }

  forget(view: View): void {
    this.#views.delete(view);
    this.rest(view);
  }

  /** Asks for a frame. */
  wake(view: View): void {
    this.#due.add(view);
    this.#schedule();
  }

  /** Takes note that a figure has gone out of sight. */
  rest(view: View): void {
    this.#due.delete(view);
    // An article may hold dozens of frames, each with a runtime, and a browser has few contexts.
    if (parent !== window && ![...this.#views].some((other) => other.visible))
      this.surface.release();
  }

  #schedule(): void {
    if (this.#scheduled || this.#due.size === 0) return;
    this.#scheduled = true;
    requestAnimationFrame((now) => {
      const deadline = performance.now() + FRAME_BUDGET_MILLISECONDS;
      for (const view of [...this.#due]) {
        this.#due.delete(view);
        view.draw(now);
        if (performance.now() > deadline) break;
      }
      this.#scheduled = false;
      this.#schedule();
    });
  }

  readonly #redrawAll = (): void => {
    for (const view of this.#views) view.invalidate();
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

let runtime: Runtime | undefined;
let fonts: Promise<void> | undefined;

export async function loadRuntime(): Promise<Runtime> {
  fonts ??= loadFonts();
  const [engine] = await Promise.all([loadEngine(), fonts]);
  await engine.ready;
  runtime ??= new Runtime(engine);
  return runtime;
}

// All of the element that waits until a figure is near.
import { type Engine, loadEngine } from '../core/engine.ts';
import { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import { advise } from './advice.ts';
import { Animator } from './animator.ts';
import type { Request } from './attributes.ts';
import { loadFonts } from './fonts.ts';
import { Presenter } from './presenter.ts';
import type { ShadowTree } from './shadow-tree.ts';
import type { WorkQueue } from './work-queue.ts';

export class Runtime {
  readonly engine: Engine;
  /** It comes with the runtime, to keep the first script small. */
  readonly advise = advise;

  readonly #animator = new Animator();

  constructor(engine: Engine) {
    this.engine = engine;
  }

  opening({ link, figure, params }: Request, memento?: string): Sliced<Session> {
    const { engine } = this;
    if (memento) return Session.openingMemento(engine, memento);
    return link ? Session.openingLink(engine, link) : Session.opening(engine, figure, params);
  }

  presenter(host: HTMLElement, tree: ShadowTree, queue: WorkQueue, session: Session): Presenter {
    return new Presenter(this.#animator, host, tree, queue, session);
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

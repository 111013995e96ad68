// All of the element that waits until a figure is near.
import { type Engine, loadEngine } from '../core/engine.ts';
import { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import { subjectOf } from '../core/subjects.ts';
import { advise } from './advice.ts';
import { Animator } from './animator.ts';
import type { Request } from './attributes.ts';
import { loadFonts } from './fonts.ts';
import { Presenter } from './presenter.ts';
import type { ShadowTree } from './shadow-tree.ts';
import type { WorkQueue } from './work-queue.ts';

export class Runtime {
  /** It comes with the runtime, to keep the first script small. */
  readonly advise = advise;

  readonly #animator = new Animator();
  readonly #fonts = loadFonts();
  readonly #engines = new Map<string | undefined, Engine>();

  /** Returns whether this call was the one that brought the subject. */
  async load(subject?: string): Promise<boolean> {
    const [engine] = await Promise.all([loadEngine(subject), this.#fonts]);
    const isNew = !this.#engines.has(subject);
    this.#engines.set(subject, engine).set(undefined, engine);
    return isNew;
  }

  /** With no subject, any that has loaded. */
  engineFor(subject?: string): Engine | undefined {
    return this.#engines.get(subject);
  }

  canOpen({ figure }: Request): boolean {
    return this.#engines.has(subjectOf(figure));
  }

  opening({ link, figure, params }: Request, memento?: string): Sliced<Session> {
    const engine = this.engineFor(subjectOf(figure)) as Engine;
    if (memento) return Session.openingMemento(engine, memento);
    return link ? Session.openingLink(engine, link) : Session.opening(engine, figure, params);
  }

  presenter(host: HTMLElement, tree: ShadowTree, queue: WorkQueue, session: Session): Presenter {
    return new Presenter(this.#animator, host, tree, queue, session);
  }
}

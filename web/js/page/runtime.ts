// All of the element that waits until a figure is near.

import { type Engine, loadEngine } from '../core/engine.ts';
import { FigureError } from '../core/error.ts';
import type { Language } from '../core/language.ts';
import { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import { subjectOf } from '../core/subjects.ts';
import { advise } from './advice.ts';
import { Animator } from './animator.ts';
import type { Request } from './attributes.ts';
import { loadFonts } from './fonts.ts';
import { interpreterOf } from './interpreter.ts';
import { onLoaded } from './news.ts';
import { type Parked, Presenter, type Setting } from './presenter.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { type Story, storyOf } from './standing.ts';
import type { WorkQueue } from './work-queue.ts';

export class Runtime {
  /** These come with the runtime, to keep the first script small. */
  readonly advise = advise;
  readonly interpreterOf = interpreterOf;

  readonly #animator = new Animator();
  readonly #fonts = loadFonts();
  readonly #engines = new Map<string | undefined, Engine>();

  /** Fetches what an element needs. It waits for both, since a failure is told in the language. */
  async load(subject: string | undefined, host: HTMLElement, tree: ShadowTree): Promise<void> {
    const coming = [this.#loadSubject(subject), interpreterOf(host).load(tree)];
    await Promise.allSettled(coming);
    for (const one of coming) await one;
  }

  async #loadSubject(subject: string | undefined): Promise<void> {
    const [engine] = await Promise.all([loadEngine(subject), this.#fonts]);
    const isNew = !this.#engines.has(subject);
    this.#engines.set(subject, engine).set(undefined, engine);
    if (isNew) for (const listener of [...onLoaded]) listener();
  }

  /** With no subject, any that has loaded. */
  engineFor(subject?: string): Engine | undefined {
    return this.#engines.get(subject);
  }

  canOpen({ figure }: Request): boolean {
    return this.#engines.has(subjectOf(figure));
  }

  /** Only an element's `first` opening takes up what was remembered from an earlier visit. */
  *opening(
    host: HTMLElement,
    { link, figure, params }: Request,
    language: Language,
    parked: Parked | undefined,
    first: boolean,
  ): Sliced<[Session, Setting]> {
    const engine = this.engineFor(subjectOf(figure)) as Engine;
    if (parked) return [yield* Session.openingMemento(engine, parked.memento, language), parked];
    const session = yield* link
      ? Session.openingLink(engine, link, language)
      : Session.opening(engine, figure, params, language);
    const story = storyOf(host, session);
    if (!first) story.memory.forget();
    const kept = story.memory.recall();
    if (!kept) return [session, { story }];

    let isWanted = false;
    try {
      const recalled = yield* Session.openingMemento(engine, kept.memento, language);
      return [recalled, { story: { ...story, touched: true, scene: kept.scene } }];
    } catch (error) {
      if (!(error instanceof FigureError)) throw error;
      // Another version of Halftwist may have saved it.
      story.memory.forget();
      isWanted = true;
      return [session, { story }];
    } finally {
      if (!isWanted) session.close();
    }
  }

  presenter(
    host: HTMLElement,
    tree: ShadowTree,
    queue: WorkQueue,
    session: Session,
    story: Story,
  ): Presenter {
    return new Presenter(this.#animator, host, tree, queue, session, story);
  }
}

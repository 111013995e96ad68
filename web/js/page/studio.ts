import { type Engine, loadEngine } from '../core/engine.ts';
import { FigureError } from '../core/error.ts';
import type { Language } from '../core/language.ts';
import { breathe } from '../core/platform.ts';
import { Session } from '../core/session.ts';
import type { Sliced } from '../core/slices.ts';
import { subjectOf } from '../core/subjects.ts';
import { Animator } from './animator.ts';
import type { Request } from './attributes.ts';
import { loadFonts } from './fonts.ts';
import { onLoaded } from './news.ts';
import type { Parked, Setting } from './presenter.ts';
import { storyOf } from './standing.ts';

/** What all of a page's figures share: the engines that they are opened in, and the animation loop. */
export class Studio {
  readonly animator = new Animator();

  #fonts: Promise<void> | undefined;
  readonly #engines = new Map<string | undefined, Engine>();

  async load(subject: string | undefined): Promise<void> {
    this.#fonts ??= loadFonts().catch((error) => {
      this.#fonts = undefined;
      throw error;
    });
    // Any module can refuse a misspelt figure, so those that came near with it choose first.
    if (!subject) await breathe();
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
}

// Gives each figure the cue of the scene that the reader has come to, by scrolling or in a deck.
import type { HalfTwistElement } from './element.ts';
import { alignWithReadingLine, sceneBeingRead } from './reading-line.ts';
import { SCENES } from './selectors.ts';
import { blame, figureFor } from './sources.ts';

/** reveal.js sends these up through the page. */
const DECK_EVENTS = ['ready', 'slidechanged', 'fragmentshown', 'fragmenthidden'];
const KEEPS = /^\s*keep\s*(;|$)/i;

const textOf = (scene: HTMLElement) => scene.dataset.scene ?? '';

/** In the order in which a deck shows them: by slide, and then by the fragment's index. */
function inDeckOrder(scenes: HTMLElement[]): HTMLElement[] {
  const slides = scenes.map((scene) => scene.closest('section'));
  const slideOf = (scene: HTMLElement) => slides.indexOf(scene.closest('section'));
  const indexOf = (scene: HTMLElement) =>
    Number(scene.closest<HTMLElement>('.fragment')?.dataset.fragmentIndex ?? -1);
  return scenes.toSorted((a, b) => slideOf(a) - slideOf(b) || indexOf(a) - indexOf(b));
}

function hasBeenShown(scene: HTMLElement): boolean {
  const isReached = scene.closest('section')?.matches('.present, .past');
  return Boolean(isReached) && !scene.closest('section.future, .fragment:not(.visible)');
}

export class Scenes {
  /** Each figure's scenes, in order. */
  #stories = new Map<HalfTwistElement, HTMLElement[]>();
  /** The scene that each figure is at, with its orders as they were. */
  readonly #current = new WeakMap<HalfTwistElement, { scene?: HTMLElement; text?: string }>();
  #isDue = false;

  constructor() {
    const lookSoon = () => this.#lookSoon();
    // A scroll does not bubble, and the story may be in a pane of the page.
    for (const type of ['scroll', 'resize', ...DECK_EVENTS])
      addEventListener(type, lookSoon, { capture: true, passive: true });
    new ResizeObserver(lookSoon).observe(document.documentElement);
    new MutationObserver(lookSoon).observe(document, {
      childList: true,
      subtree: true,
      attributeFilter: ['data-scene', 'data-for'],
    });
    this.#gather();
    lookSoon();
  }

  has(figure: HalfTwistElement): boolean {
    return this.#stories.has(figure);
  }

  /** Takes note of the scene that the page is at, without giving its cue. */
  skipToHere(figure: HalfTwistElement): void {
    if (this.has(figure)) this.#mark(figure, this.#sceneFor(figure));
  }

  /** Scrolls to a scene, and plays it. */
  goTo(scene: HTMLElement, figure: HalfTwistElement): void {
    this.#gather();
    alignWithReadingLine(scene, figure);
    this.skipToHere(figure);
    this.#play(figure, scene, false);
  }

  #lookSoon(): void {
    if (this.#isDue) return;
    this.#isDue = true;
    requestAnimationFrame(() => {
      this.#isDue = false;
      this.#gather();
      for (const figure of this.#stories.keys()) this.#follow(figure);
    });
  }

  #gather(): void {
    this.#stories = new Map();
    for (const scene of document.querySelectorAll<HTMLElement>(SCENES)) {
      const figure = figureFor(scene);
      if (figure) this.#stories.set(figure, [...(this.#stories.get(figure) ?? []), scene]);
    }
    for (const [figure, story] of this.#stories)
      if (story[0]?.closest('.reveal .slides')) this.#stories.set(figure, inDeckOrder(story));
  }

  #sceneFor(figure: HalfTwistElement): HTMLElement | undefined {
    const story = this.#stories.get(figure) ?? [];
    const isInDeck = story[0]?.closest('.reveal .slides');
    return isInDeck ? story.findLast(hasBeenShown) : sceneBeingRead(story, figure);
  }

  #follow(figure: HalfTwistElement): void {
    // Full screen takes the figure out of the page, and the text moves up behind it.
    if (figure.matches(':fullscreen')) return;
    const was = this.#current.get(figure);
    const scene = this.#sceneFor(figure);
    if (scene === was?.scene && scene?.dataset.scene === was?.text) return;
    this.#mark(figure, scene);
    if (scene) this.#play(figure, scene, !was);
    else figure.reset({ isScene: true }).catch(blame(figure));
  }

  #mark(figure: HalfTwistElement, scene: HTMLElement | undefined): void {
    this.#current.get(figure)?.scene?.removeAttribute('data-current');
    scene?.setAttribute('data-current', '');
    this.#current.set(figure, { scene, text: scene?.dataset.scene });
  }

  #play(figure: HalfTwistElement, scene: HTMLElement, isArrival: boolean): void {
    const story = this.#stories.get(figure) ?? [];
    const before = story.slice(0, story.indexOf(scene)).map(textOf);
    const text = textOf(scene);
    const first = before.findLastIndex((earlier) => !KEEPS.test(earlier));
    // A scene that keeps is true only after those before it. An empty cue is the markup's state.
    const earlier = KEEPS.test(text) ? (first < 0 ? ['', ...before] : before.slice(first)) : [];
    figure.cue(text, { source: scene, isScene: true, isArrival, earlier }).catch(blame(scene));
  }
}

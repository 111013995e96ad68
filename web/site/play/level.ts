// A section of play.html that holds a game: it watches its figure, and marks the win.
import type { HalfTwistElement } from '../../js/halftwist.ts';
import { make } from '../../js/page/dom.ts';
import type { Result } from './progress.ts';
import { verdict } from './words.ts';

/** Nothing until the game is over. To see rightly that there is no way is as good as par. */
function resultOf({ facts }: HalfTwistElement, helped: boolean): Result | undefined {
  if (!facts.done) return undefined;
  if (helped) return { rank: 'helped', moves: null };
  if (!facts.won) return { rank: 'par', moves: null };
  return { rank: facts.score === facts.par ? 'par' : 'done', moves: Number(facts.score) };
}

export class Level {
  readonly section: HTMLElement;
  readonly #verdict = make('b');
  readonly #onward = make('button');
  readonly #outcome: HTMLElement;
  /** Restart clears the figure's own record of help, but not the reader's memory of the way. */
  #helped = false;

  constructor(
    section: HTMLElement,
    next: { id: string; label: string },
    onResult?: (result: Result) => void,
  ) {
    this.section = section;
    const lesson = section.querySelector('.lesson') as HTMLElement;
    lesson.id = `${section.id}-lesson`;
    lesson.prepend(this.#verdict, ' ');
    this.#onward.textContent = next.label;
    this.#onward.setAttribute('aria-describedby', lesson.id);
    this.#onward.addEventListener('click', () => location.assign(`#${next.id}`));
    this.#outcome = make('div', { class: 'outcome', hidden: '' }, lesson, this.#onward);
    section.append(this.#outcome);

    section.addEventListener('figurechange', ({ target }) => {
      const figure = target as HalfTwistElement;
      const { helped, done } = figure.facts;
      this.#helped ||= helped === true;
      // So that the figure awards no star either.
      if (this.#helped && !helped && (done || figure.steps > 0)) figure.act('set helped true');
      const result = resultOf(figure, this.#helped);
      this.mark(result);
      if (result) onResult?.(result);
    });
  }

  get id(): string {
    return this.section.id;
  }

  get title(): string {
    return this.section.querySelector('h2')?.textContent ?? '';
  }

  get figure(): HalfTwistElement | null {
    return this.section.querySelector('half-twist');
  }

  /** Makes it as if the reader had never played here. */
  forget(): void {
    this.#helped = false;
    if (this.figure?.changed) void this.figure.reset();
  }

  /** Shows the lesson and the way on, or with no result takes them away. */
  mark(result: Result | undefined): void {
    const isNews = this.#outcome.hidden;
    this.#outcome.hidden = !result;
    if (!result) return;
    this.#outcome.dataset.result = result.rank;
    this.#verdict.textContent = verdict(result);
    if (!isNews) return;
    this.section.scrollIntoView({ block: 'nearest' });
    // Enter then goes on, and a screen reader reads the lesson.
    if (document.activeElement === this.figure) this.#onward.focus({ preventScroll: true });
  }

  /** Gives the figure the keys once it has opened, unless the reader has moved on meanwhile. */
  async takeKeys(): Promise<void> {
    const { figure } = this;
    const focused = document.activeElement;
    // A figure that fails says why in its own box.
    await Promise.allSettled([figure?.ready]);
    if ([focused, document.body].includes(document.activeElement))
      figure?.focus({ preventScroll: true });
  }
}

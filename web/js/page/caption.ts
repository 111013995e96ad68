import { unmarked } from '../core/language.ts';
import type { Session } from '../core/session.ts';
import { warnOnce } from './advice.ts';
import { captionsIn, copyOf, FACT, fromOf } from './author-captions.ts';
import {
  type AuthorCaption,
  captionAt,
  factNamed,
  filledIn,
  indexAt,
  startOf,
} from './caption-text.ts';
import { make } from './dom.ts';
import { langOf } from './lang.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { englishSpan, isEnglish, nodesOf } from './words.ts';

/** The author's captions as text, with their facts not yet filled in. */
export function authorCaptions(host: Element): AuthorCaption[] {
  return captionsIn(host).map((source) => ({
    from: fromOf(source),
    text: source.textContent.replace(/\s+/g, ' ').trim(),
  }));
}

/** The author's caption for the present step, as text, if there is one. */
export function authorCaption(host: Element, session: Session): string | undefined {
  return captionAt(authorCaptions(host), session);
}

/** English that stands alone is kept in one piece, or a right-to-left page would put the lead last. */
function ourCaption(lead: string, body: string): (Node | string)[] {
  if (isEnglish(lead + body))
    return [englishSpan(make('b', {}, unmarked(lead)), ` ${unmarked(body)}`)];
  return [make('b', {}, ...nodesOf(lead)), ' ', ...nodesOf(body)];
}

/** Tells the author, in the console, of a caption that names no step or no fact. */
function checkCaption(source: Element, start: number | Error, session: Session): void {
  const host = source.parentElement ?? source;
  const { facts, job } = session;
  if (start instanceof Error && job.finished)
    warnOnce(host, `The caption from “${fromOf(source)}” is not shown. ${start.message}`);
  for (const [typed, name = ''] of source.textContent.matchAll(FACT)) {
    if (factNamed(name, facts)) continue;
    warnOnce(host, `${typed} in a caption is none of the facts ${Object.keys(facts).join(', ')}.`);
  }
}

/**
 * Our caption, or the author's in its place. It may make room for itself, but at one width never
 * gives it back, or the page would shake in play. styles.css keeps the room only at the width for
 * which it was made.
 */
export class Caption {
  /** The figure whose steps and facts the author's captions follow. */
  session: Session | undefined;

  readonly #tree: ShadowTree;
  /** Where the author's captions begin, and what that was worked out from. */
  #timing:
    | { session: Session; sources: Element[]; model: string; starts: (number | Error)[] }
    | undefined;
  /** The words on show, and the author's caption if they are from one. */
  #shown: { source: Element | undefined; text: string } | undefined;
  /** Reading its height in a frame would force the page's layout, so it is told instead. */
  readonly #growth = new ResizeObserver(([entry]) => {
    const { box, outer } = this.#tree;
    const width = Number.parseFloat(getComputedStyle(outer).width) || 0;
    box.style.setProperty('--tallest-at', `${width}px`);
    box.style.setProperty('--tallest', `${entry?.borderBoxSize[0]?.blockSize}px`);
  });

  constructor(tree: ShadowTree) {
    this.#tree = tree;
    this.#growth.observe(tree.caption);
  }

  show({ lead, body }: { lead: string; body: string }): void {
    const { caption } = this.#tree;
    const { session } = this;
    const source = session && this.#sourceFor(session);
    const fill = (text: string) => filledIn(text, () => session?.facts ?? {}, session?.language);
    const text = source ? fill(source.innerHTML) : `${lead}\n${body}`;
    // Ours may be English on a page that is not.
    if (!source) caption.removeAttribute('lang');
    else if (caption.getAttribute('lang') !== langOf(source)) caption.lang = langOf(source);
    if (source === this.#shown?.source && text === this.#shown?.text) return;
    this.#shown = { source, text };
    caption.classList.toggle('ours', !source);
    caption.replaceChildren(...(source ? copyOf(source, fill) : ourCaption(lead, body)));
  }

  /** The room was made for other words. */
  giveRoomBack(): void {
    const { box, caption } = this.#tree;
    box.style.removeProperty('--tallest');
    this.#growth.unobserve(caption);
    this.#growth.observe(caption);
  }

  remove(): void {
    const { box, caption } = this.#tree;
    this.#growth.disconnect();
    caption.replaceChildren();
    caption.classList.remove('ours');
    box.style.removeProperty('--tallest');
  }

  #sourceFor(session: Session): Element | undefined {
    const sources = this.#tree.captions;
    const was = this.#timing;
    if (was && was.sources !== sources) this.giveRoomBack();
    if (sources.length === 0) {
      this.#timing = undefined;
      return undefined;
    }
    const { step, steps, changes } = session.state;
    const model = [steps, changes, session.job.finished].join();
    if (was?.session === session && was.sources === sources && was.model === model)
      return sources[indexAt(was.starts, step)];

    const isNew = was?.sources !== sources || was.session !== session;
    const starts = sources.map((source) => {
      const start = startOf(fromOf(source), session);
      // A reader's edit may take a mark away, and that is no mistake of the author's.
      if (isNew) checkCaption(source, start, session);
      return start;
    });
    this.#timing = { session, sources, model, starts };
    return sources[indexAt(starts, step)];
  }
}

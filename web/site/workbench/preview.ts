import type { HalfTwistElement } from 'halftwist';
import { make } from '../../js/page/dom.ts';
import type { Bench } from './bench.ts';
import { figureMarkup, type Recipe, sentenceMarkup } from './markup.ts';
import { byId } from './page.ts';

/** Not a name that an author chose, which might be that of one of this page's own elements. */
const ID = 'previewed';

/** The markup is ours, and every text in it has been escaped. */
export function parsed(markup: string): Element[] {
  const template = make('template');
  template.innerHTML = markup;
  return [...document.importNode(template.content, true).children];
}

/** Shows the very markup that will be copied, at a reader's width, with its sentences beside it. */
export class Preview {
  readonly #bench: Bench;
  readonly #fit = byId('fit');
  readonly #sheet = byId('sheet');
  #shown: { figure: HalfTwistElement; bare: string } | undefined;

  constructor(bench: Bench) {
    this.#bench = bench;
    const refresh = () => this.#refresh().catch((error) => bench.say(error.message));
    bench.on('mode', refresh);
    bench.on('change', refresh);
    const resizes = new ResizeObserver(() => requestAnimationFrame(() => this.#shrinkToFit()));
    resizes.observe(this.#fit);
    resizes.observe(this.#sheet);
  }

  async try(cue: string): Promise<void> {
    this.#bench.show('preview');
    await this.#refresh();
    this.#fit.scrollIntoView({ block: 'nearest' });
    await this.#shown?.figure.cue(cue);
  }

  async #refresh(): Promise<void> {
    const bench = this.#bench;
    const recipe = bench.mode === 'preview' && (await bench.recipe());
    if (recipe && bench.mode === 'preview') {
      this.#show(recipe);
    } else {
      this.#sheet.replaceChildren();
      this.#shown = undefined;
    }
  }

  #show(recipe: Recipe): void {
    const { draft } = recipe;
    // A scene waits to be scrolled to, and there is no article here to scroll: so it is pressed.
    const cues = draft.cues.map((cue) => ({ ...cue, kind: 'button' as const }));
    const tried = { ...recipe, draft: { ...draft, id: ID, remember: false, cues } };
    const figure = parsed(figureMarkup(tried))[0] as HalfTwistElement;
    // While only the captions change, the figure stays at the step that the author is looking at.
    const bare = figureMarkup({ ...tried, draft: { ...tried.draft, captions: [] } });
    if (this.#shown?.bare === bare) {
      this.#shown.figure.replaceChildren(...figure.childNodes);
    } else {
      this.#shown = { figure, bare };
      this.#sheet.replaceChildren(figure);
    }
    byId('preview').dataset.width = draft.width;
    byId('sentences').replaceChildren(...parsed(sentenceMarkup(tried).join('')));
  }

  /** The figure has its true width, and the sheet is made smaller if the stage is too narrow. */
  #shrinkToFit(): void {
    const { offsetWidth, offsetHeight } = this.#sheet;
    if (offsetWidth === 0) return;
    const scale = Math.min(1, this.#fit.clientWidth / offsetWidth);
    this.#sheet.style.transform = `scale(${scale})`;
    this.#fit.style.height = `${Math.ceil(offsetHeight * scale)}px`;
  }
}

import type { HalfTwistElement } from 'halftwist';
import type { FigureSchema } from 'halftwist/core';
import { type Essentials, essentials } from './defaults.ts';
import { blankDraft, type Draft, saveDraft, savedDraft } from './draft.ts';
import { library } from './library.ts';
import type { Recipe } from './markup.ts';
import { stepName } from './orders.ts';
import { byId, onClick } from './page.ts';
import { type Part, partParams, partsOf } from './parts.ts';
import { takeOver } from './take-over.ts';

export type Mode = 'edit' | 'preview' | 'point' | 'record';

/**
 * `draft`: it is a new one, or its lists have changed, so the panel is filled again.
 * `change`: the draft or the figure in Edit has changed in any way. `mode`: so has the mode.
 */
type News = 'draft' | 'change' | 'mode';

/** In play the figure changes with every frame, and a large room's link is long. */
const FOLLOWING_DELAY_MS = 100;

/** The draft that is being worked on, and the whole figure that it is made from. */
export class Bench {
  draft = blankDraft();
  mode: Mode = 'edit';
  /** These three are set before any news is told. */
  editor!: HalfTwistElement;
  schema!: FigureSchema;
  parts: Part[] = [];

  readonly #news = new EventTarget();
  #opened = new AbortController();
  #following: ReturnType<typeof setTimeout> | undefined;
  #essentials: { key: string; found: Promise<Essentials> } | undefined;
  /** The draft as it was before the last removal. */
  #before: Draft | undefined;

  constructor() {
    onClick('put-back', () => {
      if (this.#before) this.replace(this.#before);
      this.say('It is back.');
      byId('copy').focus({ preventScroll: true });
    });
  }

  on(news: News, listener: () => void): void {
    this.#news.addEventListener(news, listener);
  }

  async open(editor: HalfTwistElement): Promise<void> {
    const { signal } = this.#opened;
    let schemas: FigureSchema[];
    try {
      [schemas] = await Promise.all([library().then(({ figures }) => figures()), editor.ready]);
    } catch (error) {
      if (!signal.aborted) this.say((error as Error).message);
      return;
    }
    if (signal.aborted) return;
    const isNew = editor !== this.editor;
    this.editor = editor;
    this.schema = schemas.find(({ id }) => id === editor.figureId) as FigureSchema;
    this.parts = partsOf(this.schema);
    const saved = savedDraft(this.schema.id);
    const taken = isNew ? takeOver(editor, this.parts) : {};
    this.draft = saved ?? this.firstDraft();
    if (saved && Object.keys(taken).length > 0)
      this.remove(taken, 'This link’s choices have replaced some of your own.');
    else this.replace(taken);
    editor.addEventListener('figurechange', () => this.#follow(), { signal });
    this.#setInert(false);
  }

  close(): void {
    this.catchUp();
    this.#opened.abort();
    this.#opened = new AbortController();
    this.show('edit');
    this.say('');
    this.#setInert(true);
  }

  /** A replay stays where it opened, so that seeking a step for a caption does not move its start. */
  firstDraft(): Draft {
    const { editor, schema } = this;
    const present = editor.step === editor.steps ? 'end' : String(editor.step);
    return { ...blankDraft(), opensAt: schema.kind === 'replay' ? present : '' };
  }

  change(changes: Partial<Draft>): void {
    clearTimeout(this.#following);
    this.#following = undefined;
    Object.assign(this.draft, changes, { link: this.editor.link });
    if (Object.keys(changes).length > 0) this.#offerBack(undefined);
    if (!saveDraft(this.schema.id, this.draft))
      this.say('This browser keeps nothing for the page, so copy the markup before you leave.');
    this.#tell('change');
  }

  /** Takes in any change of the figure that is still waiting. */
  catchUp(): void {
    if (this.#following) this.change({});
  }

  /** A change that adds to a list or takes from it. */
  replace(changes: Partial<Draft>): void {
    this.draft = { ...this.draft, ...changes };
    this.#offerBack(undefined);
    this.#tell('draft');
    this.change({});
  }

  /** The same, with an offer to take it back. */
  remove(changes: Partial<Draft>, said: string): void {
    const before = this.draft;
    this.replace(changes);
    this.say(said);
    this.#offerBack(before);
  }

  show(mode: Mode): void {
    if (mode === this.mode) return;
    this.mode = mode;
    this.#tell('mode');
  }

  say(text: string): void {
    byId('status').textContent = text;
  }

  /** What the markup must say, for the draft and the figure as they are now. */
  async recipe(): Promise<Recipe> {
    const { editor, schema, parts } = this;
    const draft = structuredClone(this.draft);
    const { only: _only, hide: _hide, ...wanted } = editor.params;
    const opensAt = String(draft.opensAt === 'end' ? editor.steps : draft.opensAt || editor.step);
    const named = draft.opensAt || stepName(editor);
    // Only a link with results has version 2.
    const run = editor.link.startsWith('2.') && parts.some(({ name }) => name === 'run');
    const key = schema.id + JSON.stringify(wanted);
    if (this.#essentials?.key !== key)
      this.#essentials = { key, found: essentials(schema, wanted) };
    const { params, rows, step } = await this.#essentials.found;
    // Today's `canny` would choose the same again, but a later one need not.
    const { chosen } = wanted;
    return {
      figure: schema.id,
      params: { ...params, ...(chosen && { chosen }), ...partParams(parts, draft) },
      rows,
      step: opensAt === String(step) ? '' : named,
      run,
      draft,
    };
  }

  #follow(): void {
    this.#following ??= setTimeout(() => this.change({}), FOLLOWING_DELAY_MS);
  }

  #offerBack(before: Draft | undefined): void {
    this.#before = before;
    byId('put-back').hidden = !before;
  }

  /** There is nothing to work on until the figure has opened. */
  #setInert(inert: boolean): void {
    for (const id of ['toolbar', 'panel', 'afresh', 'copy']) byId(id).inert = inert;
    if (inert) byId<HTMLTextAreaElement>('markup').value = '';
  }

  #tell(news: News): void {
    this.#news.dispatchEvent(new Event(news));
  }
}

import type { Fault } from '../core/error.ts';
import { ENGLISH, type Language, unmarked } from '../core/language.ts';
import type { Session } from '../core/session.ts';
import { Caption } from './caption.ts';
import { make, setAttribute, setStyle } from './dom.ts';
import type { Drafts } from './drafts.ts';
import type { FrameReport, Twin } from './frame.ts';
import type { Layout } from './layout.ts';
import { magnificationOf } from './magnification.ts';
import { ResetButton } from './reset-button.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { tableElement } from './table.ts';
import { Twins, type Use } from './twins.ts';
import { named, nodesOf } from './words.ts';

/** The size of the picture, the bar and the transport, in the shell's pixels. */
export interface Size {
  width: number;
  height: number;
  /** Device pixels to each of them. */
  ratio: number;
}

const RESET = { kind: 'button', action: '@reset' } as Twin;

/** Copies a strip of the shared GL canvas, pixel for pixel. `top` is in device pixels. */
export function copyStrip(
  from: HTMLCanvasElement,
  to: HTMLCanvasElement,
  top: number,
  size: Size,
): void {
  const width = Math.ceil(size.width * size.ratio);
  const height = Math.ceil(size.height * size.ratio);
  if (to.width !== width || to.height !== height) Object.assign(to, { width, height });
  // At a ratio such as 1.25 the canvas may lie between two pixels, and smoothing would blur it.
  const mayStraddle = size.ratio === devicePixelRatio && !Number.isInteger(size.ratio);
  setStyle(to, {
    width: `${width / size.ratio}px`,
    height: `${height / size.ratio}px`,
    'image-rendering': mayStraddle ? 'pixelated' : '',
  });
  to.getContext('2d')?.drawImage(from, 0, -top);
}

/** All that a live figure adds to its shadow tree. It shows what it is given, and decides nothing. */
export class Display {
  readonly stage = make('div', {
    class: 'stage',
    role: 'application',
    tabindex: '0',
    'aria-describedby': 'caption',
  });
  readonly topCanvas = make('canvas', { 'aria-hidden': 'true' });
  readonly moreCanvas = make('canvas', { 'aria-hidden': 'true' });
  readonly caption: Caption;

  readonly #tree: ShadowTree;
  readonly #drafts: Drafts;
  readonly #reset: ResetButton;
  readonly #topTwins: Twins;
  readonly #moreTwins: Twins;
  readonly #table = make('div', { class: 'table' });
  readonly #voice = make('div', { class: 'unseen', role: 'status' });
  #language: Language = ENGLISH;
  #svg = '';
  #twins: Twin[] = [];
  #tableShown: string | undefined;
  #moreHeight = 0;

  constructor(tree: ShadowTree, use: Use, drafts: Drafts) {
    this.#tree = tree;
    this.#drafts = drafts;
    this.caption = new Caption(tree);
    this.#reset = new ResetButton(() => use(RESET), this.stage);
    this.#topTwins = new Twins(use, drafts);
    this.#moreTwins = new Twins(use, drafts);
    tree.top.append(this.topCanvas, this.stage, this.#reset.element, this.#topTwins.layer);
    tree.more.append(this.moreCanvas, this.#moreTwins.layer);
    tree.box.append(this.#table, this.#voice);
  }

  get layout(): Layout {
    return this.#tree.layout;
  }

  /** Takes a session that is new or has changed. */
  follow(session: Session): void {
    this.caption.session = session;
    if (session.language !== this.#language) {
      this.caption.giveRoomBack();
      this.#voice.replaceChildren();
      this.#tableShown = undefined;
    }
    this.#language = session.language;
    this.#reset.label(session.language);
    this.#tree.chooseParts(session.params);
  }

  /** `lang` is given with an author's words, which are in the page's language. */
  name(words: string, lang?: string): void {
    named(this.stage, words);
    if (lang !== undefined) this.stage.lang = lang;
  }

  /** A picture that a reader can do nothing to is an image, and no stop for Tab. */
  allow(anything: boolean, reset: boolean): void {
    setAttribute(this.stage, 'role', anything ? 'application' : 'img');
    setAttribute(this.stage, 'tabindex', anything ? '0' : '');
    const kind = anything ? this.#language.say('interactive figure') : '';
    setAttribute(this.stage, 'aria-roledescription', unmarked(kind));
    this.#reset.offer(reset);
  }

  /** Nothing while the figure has no box, as in a closed `<details>`. `longestSide` is GL's. */
  measure(longestSide: number): Size | undefined {
    const { top } = this.#tree;
    const width = top.clientWidth;
    const height = top.clientHeight;
    if (width < 100 || height < 50) return undefined;
    // The canvas should have the pixels that end up on the screen.
    const ratio = devicePixelRatio * magnificationOf(this.#tree);
    // More is drawn on the same canvas, below the rest. A pixel is spared for rounding.
    const most = (longestSide - 1) / Math.max(width, height + this.#moreHeight);
    return { width, height, ratio: Math.min(Math.max(ratio, 0.25), most) };
  }

  /** Whether the frame just shown had more pixels than GL can draw, as it may when More opens. */
  outgrew({ width, height, ratio }: Size, longestSide: number): boolean {
    return ratio * Math.max(width, height + this.#moreHeight) > longestSide;
  }

  show(
    report: FrameReport,
    size: Size,
    drawn: HTMLCanvasElement | undefined,
    fault: Fault | undefined,
  ): void {
    const { box, more } = this.#tree;
    this.#moreHeight = report.moreHeight;
    box.classList.toggle('live', true);
    box.classList.toggle('plain', !drawn);
    box.classList.toggle('open', report.moreHeight > 0);
    setStyle(box, { '--controls': `${size.height - report.stageHeight}px` });
    more.toggleAttribute('hidden', report.moreHeight === 0);
    setStyle(more, { height: `${report.moreHeight}px` });
    setStyle(this.stage, { height: `${report.stageHeight}px`, cursor: report.cursor });
    setAttribute(this.stage, 'title', drawn ? '' : unmarked(report.tooltip));

    const moreTop = Math.ceil(size.height * size.ratio);
    if (drawn) copyStrip(drawn, this.topCanvas, 0, size);
    if (drawn && !more.hidden)
      copyStrip(drawn, this.moreCanvas, moreTop, { ...size, height: report.moreHeight - 2 });
    this.#showSvg(report.svg);

    const twins = report.twins.map((twin, place) => twin ?? (this.#twins[place] as Twin));
    this.#twins = twins;
    this.#drafts.follow(twins);
    const isOnTop = ({ rect }: Twin) => rect[1] < size.height;
    this.#topTwins.update(twins.filter(isOnTop), 0, fault, this.#language);
    this.#moreTwins.update(
      twins.filter((twin) => !isOnTop(twin)),
      moreTop / size.ratio,
      fault,
      this.#language,
    );
    this.caption.show(report);
  }

  /** The session's table, or none. */
  showTable(session: Session | undefined): void {
    const json = session?.call((module, handle) => module.table(handle)) ?? '';
    if (json === this.#tableShown) return;
    this.#tableShown = json;
    const table = session && tableElement(JSON.parse(json), session.facts, session.language);
    this.#table.replaceChildren(...(table ? [table] : []));
  }

  /** `lang` is as for `name`. */
  speak(words: string, lang?: string): void {
    const nodes = nodesOf(words);
    this.#voice.replaceChildren(
      ...(lang === undefined ? nodes : [make('span', { lang }, ...nodes)]),
    );
  }

  remove(): void {
    const { box, more } = this.#tree;
    for (const part of [this.topCanvas, this.stage, this.#topTwins.layer, this.#table, this.#voice])
      part.remove();
    this.topCanvas.width = this.moreCanvas.width = 0;
    this.#reset.element.remove();
    this.caption.remove();
    more.replaceChildren();
    more.hidden = true;
    box.classList.remove('live', 'open');
  }

  #showSvg(svg: string): void {
    if (svg === this.#svg) return;
    this.#svg = svg;
    // The core's writer escapes all text, and writes no scripts, styles or outside references.
    this.stage.innerHTML = svg;
    this.stage.querySelector('title')?.remove();
    this.stage.firstElementChild?.setAttribute('aria-hidden', 'true');
  }
}

import { ENGLISH } from '../core/language.ts';
import { make, setStyle } from './dom.ts';
import type { HalfTwistElement } from './element.ts';
import css from './float.css';
import { loadedRuntime } from './loader.ts';
import { named } from './words.ts';

/** The reader has gone on once the sentence has moved this many pixels. */
const SCROLLED_ON = 120;

let sheet: CSSStyleSheet | undefined;

/**
 * Lifts a figure to the edge of the screen, in the top layer, where no style of the page can clip or
 * cover it. All of this happens inside its shadow root, and the element keeps its place and size.
 */
export class Float {
  static #shown: Float | undefined;

  readonly #root: ShadowRoot;
  readonly #figure: HTMLElement;
  readonly #sentence: HTMLElement;
  readonly #content: Element;
  readonly #place = make('div');
  readonly #popover: HTMLElement;
  readonly #closing = new AbortController();

  static dismiss(): void {
    if (Float.#shown) Float.#shown.#close();
  }

  constructor(figure: HTMLElement, sentence: HTMLElement, edge: 'top' | 'bottom', height: number) {
    this.#figure = figure;
    this.#sentence = sentence;
    this.#root = figure.shadowRoot as ShadowRoot;
    this.#content = this.#root.querySelector('.outer') as Element;
    const close = make('button', { type: 'button' }, '×');
    const name = () => {
      const language = loadedRuntime()?.interpreterOf(figure).language ?? ENGLISH;
      named(close, language.say('Put the figure back'));
    };
    name();
    // A figure that was far off has yet to fetch its language.
    (figure as HalfTwistElement).ready.then(name, name);
    close.addEventListener('click', Float.dismiss);
    this.#popover = make(
      'div',
      { class: `float at-${edge}`, part: 'float', popover: 'manual' },
      close,
    );
    const { left, width } = figure.getBoundingClientRect();
    setStyle(this.#popover, { left: `${left}px`, width: `${width}px`, height: `${height}px` });
    this.#popover.classList.toggle('cropped', height < figure.offsetHeight - 1);
    setStyle(this.#place, { height: `${figure.offsetHeight}px` });
  }

  show(): void {
    Float.#shown = this;
    if (!sheet) {
      sheet = new CSSStyleSheet();
      sheet.replaceSync(css);
    }
    if (!this.#root.adoptedStyleSheets.includes(sheet)) this.#root.adoptedStyleSheets.push(sheet);
    this.#content.replaceWith(this.#place, this.#popover);
    this.#popover.prepend(this.#content);
    this.#popover.showPopover();
    this.#listen();
  }

  #listen(): void {
    const options = { capture: true, signal: this.#closing.signal };
    const placeOfSentence = () => this.#sentence.getBoundingClientRect().top;
    const [start, width] = [placeOfSentence(), innerWidth];
    const follow = () => {
      const hasMoved = Math.abs(placeOfSentence() - start) > SCROLLED_ON || innerWidth !== width;
      // A phone scrolls the page to make room for its keyboard.
      const isTyping = this.#root.activeElement?.matches('textarea, [type=text]');
      if (hasMoved && !isTyping) this.#close();
    };
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === 'Escape' && !this.#root.querySelector('dialog[open]')) this.#close();
    };
    addEventListener('scroll', follow, options);
    addEventListener('resize', follow, options);
    addEventListener('keydown', onKey, options);
    // A figure that is hidden, moved or removed loses its popover without a word.
    const size = new ResizeObserver(() => this.#popover.offsetHeight === 0 && this.#close());
    size.observe(this.#popover);
    options.signal.addEventListener('abort', () => size.disconnect());
    for (const type of ['beforeprint', 'fullscreenchange'])
      addEventListener(type, Float.dismiss, options);
  }

  #close(): void {
    const hadFocus = this.#figure.matches(':focus-within');
    Float.#shown = undefined;
    this.#closing.abort();
    this.#place.replaceWith(this.#content);
    this.#popover.remove();
    if (hadFocus) this.#sentence.focus({ preventScroll: true });
  }
}

// ImGui says nothing to a screen reader, so each control that it draws has a real element lying over
// it, transparent. The twin owns the input. Without WebGL the twins are what the reader sees.

import type { Fault } from '../core/error.ts';
import { type Language, unmarked } from '../core/language.ts';
import { longestInput } from '../core/limits.ts';
import { make, setAttribute, setStyle } from './dom.ts';
import type { Drafts } from './drafts.ts';
import type { Twin } from './frame.ts';
import { fillNamed, named, option, write } from './words.ts';

/** A room is tried this long after the last key, and at once when pasted. */
const TYPING_MILLISECONDS = 600;

/** `value` is left out for a button. */
export type Use = (twin: Twin, value?: string) => void;

function inputFor({ kind, action }: Twin): HTMLElement {
  // Safari gives the focus to a clicked control only if it has a tabindex.
  const tabindex = '0';
  if (kind === 'button') return make('button', { type: 'button', tabindex });
  if (kind === 'words') return make('span', { 'aria-hidden': 'true' });
  if (kind === 'select' || kind === 'progress') return make(kind);
  const verbatim = { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' };
  if (kind === 'lines') return make('textarea', { name: action, ...verbatim, wrap: 'off' });
  return make('input', { type: kind, name: action, tabindex, ...verbatim });
}

let notesMade = 0;

class TwinElement {
  readonly box: HTMLElement;
  readonly #input: HTMLElement;
  readonly #text = make('span', { 'aria-hidden': 'true' });
  /** The help below a text field. */
  #note: HTMLElement | undefined;
  #twin: Twin;
  #shown: { top: number; refused: boolean; draft?: string } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** The reader is typing, so the field is not to be rewritten. */
  #typing = false;

  constructor(twin: Twin, use: Use) {
    this.#twin = twin;
    this.#input = inputFor(twin);
    this.box = make(this.#isText ? 'div' : 'label', { class: `twin ${twin.kind}` }, this.#input);
    if (twin.kind === 'checkbox' || twin.kind === 'radio') this.box.append(this.#text);

    const input = this.#input as HTMLInputElement;
    const send = () => {
      clearTimeout(this.#timer);
      this.#shown = undefined;
      if (!this.#twin.enabled) return;
      if (twin.kind === 'button') use(this.#twin);
      else use(this.#twin, twin.kind === 'checkbox' ? String(input.checked) : input.value);
    };
    input.addEventListener(
      twin.kind === 'button' ? 'click' : twin.kind === 'range' ? 'input' : 'change',
      send,
    );
    if (!this.#isText) return;
    this.#note = make('small', { id: `note-${++notesMade}` });
    this.box.append(this.#note);
    input.addEventListener('beforeinput', (event) => {
      if (!event.data || event.data.length <= longestInput) return;
      // Laying it out would stall the page, so it goes straight to its refusal.
      event.preventDefault();
      use(this.#twin, event.data);
    });
    input.addEventListener('keydown', ({ key }) => {
      if (key !== 'Escape' || this.#shown?.draft === undefined) return;
      input.value = this.#twin.value;
      send();
    });
    input.addEventListener('input', (event) => {
      this.#typing = true;
      clearTimeout(this.#timer);
      const pasted = (event as InputEvent).inputType === 'insertFromPaste';
      if (twin.kind === 'lines') this.#timer = setTimeout(send, pasted ? 0 : TYPING_MILLISECONDS);
    });
  }

  get #isText(): boolean {
    return this.#twin.kind === 'text' || this.#twin.kind === 'lines';
  }

  /** `draft` is text that this field sent, and that was refused. */
  update(
    twin: Twin,
    top: number,
    fault: Fault | undefined,
    draft: string | undefined,
    language: Language,
  ): void {
    const refused = draft !== undefined || (twin.param !== '' && twin.param === fault?.param);
    const leftOff = this.#typing && !this.#input.matches(':focus');
    const was = this.#shown;
    const same = top === was?.top && refused === was.refused && draft === was.draft;
    if (twin === this.#twin && same && !leftOff) return;
    if (leftOff) this.#typing = false;
    this.#shown = { top, refused, draft };
    this.#twin = twin;

    const [x, y, width, height] = twin.rect;
    setStyle(this.box, {
      left: `${x}px`,
      top: `${y - top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    const input = this.#input;
    named(input, twin.label);
    setAttribute(input, 'aria-description', unmarked(twin.help));
    // Not `disabled`, which would take the focus from a reader who has just stepped to the end.
    setAttribute(input, 'aria-disabled', twin.enabled ? '' : 'true');
    setAttribute(input, 'aria-invalid', refused ? 'true' : '');
    setAttribute(
      input,
      'aria-describedby',
      `${refused ? 'message' : ''} ${this.#note?.id ?? ''}`.trim(),
    );
    if (this.#note) write(this.#note, twin.text);
    write(this.#text, twin.text || twin.label);
    this.#showValue({ ...twin, value: draft ?? twin.value }, language);
  }

  #showValue(
    { kind, value, text, options = [], range = [0, 1, 1] }: Twin,
    language: Language,
  ): void {
    const input = this.#input as HTMLInputElement;
    if (kind === 'button' || kind === 'words') {
      write(input, text);
      setAttribute(input, 'aria-expanded', value);
    } else if (kind === 'checkbox') {
      input.checked = value === 'true';
    } else if (kind === 'radio') {
      input.value = options[0]?.[0] ?? '';
      input.checked = input.value === value;
    } else {
      if (kind === 'select') this.#showOptions(options, value, language);
      if (kind === 'range') {
        for (const [index, name] of ['min', 'max', 'step'].entries())
          setAttribute(input, name, String(range[index]));
        setAttribute(input, 'aria-valuetext', unmarked(text));
      }
      if (!this.#typing) input.value = value;
    }
  }

  #showOptions(options: [string, string][], value: string, language: Language): void {
    const all = options.map(([own, label]) => option(own, label));
    if (!options.some(([own]) => own === value))
      all.unshift(Object.assign(option(value, language.say('Choose…')), { hidden: true }));
    fillNamed(this.#input, all, language);
  }
}

/** What stays the same about a control from frame to frame, so that its twin keeps the focus. */
function identity({ kind, action, label }: Twin): string {
  const renames = action === '@play' || action === '@job';
  return `${kind} ${renames ? action : label}`;
}

/** The twins over one canvas. */
export class Twins {
  readonly layer = make('div', { class: 'twins' });
  readonly #use: Use;
  readonly #drafts: Drafts;
  #elements = new Map<string, TwinElement>();
  #keys = '';

  constructor(use: Use, drafts: Drafts) {
    this.#use = use;
    this.#drafts = drafts;
    // The page sees only the host, so it cannot tell that these keys were meant for a control.
    for (const type of ['keydown', 'keypress', 'keyup'] as const) {
      this.layer.addEventListener(type, (event) => {
        const typing = (event.target as Element).matches('textarea, [type=text], select');
        const operating =
          /^( |Enter)$/.test(event.key) ||
          !(event.target as Element).matches('button, [type=checkbox]');
        const forPage = event.ctrlKey || event.metaKey || /^(Tab|Escape|F\d+)$/.test(event.key);
        if (!forPage && (typing || (operating && !event.key.startsWith('Page'))))
          event.stopPropagation();
      });
    }
  }

  /** `top` is where this layer begins in the shell's frame. */
  update(twins: Twin[], top: number, fault: Fault | undefined, language: Language): void {
    const kept = new Map<string, TwinElement>();
    for (const twin of twins) {
      let key = identity(twin);
      while (kept.has(key)) key += "'";
      const element = this.#elements.get(key) ?? new TwinElement(twin, this.#use);
      element.update(twin, top, fault, this.#drafts.textIn(twin), language);
      kept.set(key, element);
    }
    const old = this.#elements;
    this.#elements = kept;
    const keys = [...kept.keys()].join('\n');
    if (keys === this.#keys) return;
    this.#keys = keys;
    const focused = this.layer.querySelector<HTMLElement>(':focus');
    for (const [key, { box }] of old) if (!kept.has(key)) box.remove();
    [...kept.values()].forEach(({ box }, index) => {
      const there = this.layer.children[index] ?? null;
      if (there !== box) this.layer.insertBefore(box, there);
    });
    // A control that moves or goes would take the focus, and so the keys, out of the figure.
    const heir = focused?.isConnected ? focused : this.#stage;
    if (focused) heir?.focus({ preventScroll: true });
  }

  get #stage(): HTMLElement | null | undefined {
    return this.layer.closest('.frame')?.querySelector<HTMLElement>('.stage');
  }
}

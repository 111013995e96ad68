// CodeMirror, set up for a robot. Its colours are in lab.css.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete';
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { completeBot } from './completion.ts';
import { WORDS } from './words.ts';

/** Where the line at fault begins, if there is one. */
const blame = StateEffect.define<number | undefined>();

const faultyLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes }) {
    const blamed = effects.find((effect) => effect.is(blame));
    if (!blamed) return marks.map(changes);
    if (blamed.value === undefined) return Decoration.none;
    return Decoration.set(Decoration.line({ class: 'faulty' }).range(blamed.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  readonly #view: EditorView;
  readonly #extensions: Extension;

  constructor(parent: HTMLElement, onEdit: () => void) {
    this.#extensions = [
      lineNumbers(),
      history(),
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      javascript(),
      javascriptLanguage.data.of({ autocomplete: completeBot }),
      autocompletion({ icons: false }),
      syntaxHighlighting(classHighlighter),
      faultyLine,
      EditorView.lineWrapping,
      // Tab only takes a completion that is on offer. Otherwise it leaves the editor.
      keymap.of([
        { key: 'Tab', run: acceptCompletion },
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ 'aria-label': WORDS.editor, tabindex: '0' }),
      // Later, since a listener may not change the editor in the middle of an update.
      EditorView.updateListener.of(({ docChanged }) => docChanged && queueMicrotask(onEdit)),
    ];
    this.#view = new EditorView({ parent });
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  /** Shows another robot, with an undo history of its own. That is not an edit. */
  load(doc: string): void {
    this.#view.setState(EditorState.create({ doc, extensions: this.#extensions }));
    this.#view.scrollDOM.scrollTo(0, 0);
  }

  markLine(line: number | undefined): void {
    const start = line === undefined ? undefined : this.#startOf(line);
    const scroll = start === undefined ? [] : [EditorView.scrollIntoView(start)];
    this.#view.dispatch({ effects: [blame.of(start), ...scroll] });
  }

  goToLine(line: number): void {
    this.#view.dispatch({ selection: { anchor: this.#startOf(line) }, scrollIntoView: true });
    this.#view.focus();
  }

  #startOf(line: number): number {
    const { doc } = this.#view.state;
    return doc.line(Math.min(line, doc.lines)).from;
  }
}

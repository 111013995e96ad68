// The author's captions, each from a step on, with the figure's facts to put in them.
import type { HalfTwistElement } from 'halftwist';
import { make } from '../../js/page/dom.ts';
import type { Bench } from './bench.ts';
import type { Caption } from './draft.ts';
import { captionMarkup } from './markup.ts';
import { button, byId, field, onClick } from './page.ts';
import { parsed } from './preview.ts';

export function captionsSection(bench: Bench): void {
  const list = byId('captions');
  const adder = byId('add-caption');
  /** Where a fact goes: the caption that was last written in. */
  let writing: HTMLTextAreaElement | undefined;

  /** The step of whichever figure is on the stage. */
  const presentStep = () =>
    document.querySelector<HalfTwistElement>('.stage > :not([hidden]) half-twist')?.step ?? 0;
  const showStep = () => {
    adder.textContent = `Write a caption for step ${presentStep()}`;
  };

  const card = (caption: Caption, index: number) => {
    const from = make('input', { class: 'code', value: caption.from, spellcheck: 'false' });
    const text = make(
      'textarea',
      { rows: '3', 'aria-label': `Caption ${index + 1}` },
      caption.text,
    );
    const save = () => {
      Object.assign(caption, { from: from.value, text: text.value });
      bench.change({ captions: bench.draft.captions });
    };
    from.addEventListener('change', save);
    text.addEventListener('input', save);
    text.addEventListener('focus', () => {
      writing = text;
    });
    const remove = button('Remove', `Remove caption ${index + 1}`, () => {
      const captions = bench.draft.captions.filter((other) => other !== caption);
      bench.remove({ captions }, 'The caption is gone.');
      adder.focus();
    });
    return make('li', {}, make('div', { class: 'row' }, field('From step', from), remove), text);
  };

  const chip = ({ name, meaning }: { name: string; meaning: string }) => {
    const made = button(name, `Insert ${name}`, () => {
      writing?.setRangeText(`{${name}}`, writing.selectionStart, writing.selectionEnd, 'end');
      writing?.dispatchEvent(new Event('input'));
      writing?.focus();
    });
    made.title = meaning;
    return made;
  };

  onClick('add-caption', () => {
    const from = String(presentStep());
    const indexOfIt = () => bench.draft.captions.findIndex((caption) => caption.from === from);
    if (indexOfIt() < 0) {
      const captions = [...bench.draft.captions];
      const later = captions.findIndex((caption) => Number(caption.from) > Number(from));
      captions.splice(later < 0 ? captions.length : later, 0, { from, text: '' });
      bench.replace({ captions });
    }
    list.querySelectorAll('textarea')[indexOfIt()]?.focus();
  });

  bench.on('draft', () => {
    list.replaceChildren(...bench.draft.captions.map(card));
    writing = [...list.querySelectorAll('textarea')].at(-1);
    byId('fact-box').hidden = !writing;
    // A list or a record makes no sense in the middle of a sentence.
    const facts = bench.schema.facts.filter(({ type }) => !/[[{<]/.test(type));
    byId('facts').replaceChildren(...facts.map(chip));
  });

  let shown = { editor: undefined as unknown, markup: '' };
  bench.on('change', () => {
    const { editor, draft } = bench;
    const markup = captionMarkup(draft).join('');
    if (editor !== shown.editor || markup !== shown.markup)
      editor.replaceChildren(...parsed(markup));
    shown = { editor, markup };
    showStep();
  });
  bench.on('mode', showStep);
  document.addEventListener('figurechange', showStep);
}

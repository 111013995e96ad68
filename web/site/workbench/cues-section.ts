// Records cues, gives them their words, and tries them.
import type { HalfTwistElement } from 'halftwist';
import { make } from '../../js/page/dom.ts';
import type { Bench } from './bench.ts';
import { type Cue, RIGHTS } from './draft.ts';
import { figureMarkup } from './markup.ts';
import { button, byId, field, onClick } from './page.ts';
import { type Preview, parsed } from './preview.ts';
import { Recording } from './recording.ts';

export function cuesSection(bench: Bench, preview: Preview): void {
  const list = byId('cues');
  const id = byId<HTMLInputElement>('figure-id');
  const recordButton = byId('record');
  let recording: Recording | undefined;

  const card = (cue: Cue, index: number) => {
    const words = make('textarea', { rows: '2' }, cue.words);
    const orders = make('textarea', { rows: '2', class: 'code', spellcheck: 'false' }, cue.orders);
    const kind = make(
      'select',
      { 'aria-label': `Kind of cue ${index + 1}` },
      new Option('A button', 'button'),
      new Option('A scene, on scrolling', 'scene'),
    );
    kind.value = cue.kind;
    const fault = make('p', { class: 'fault', role: 'alert' });
    const row = make(
      'div',
      { class: 'row' },
      kind,
      button('Try', `Try cue ${index + 1}`, () => {
        fault.textContent = '';
        preview.try(cue.orders).catch((error) => {
          if (error.name !== 'AbortError') fault.textContent = error.message;
        });
      }),
      button('Remove', `Remove cue ${index + 1}`, () => {
        bench.remove(
          { cues: bench.draft.cues.filter((other) => other !== cue) },
          'The cue is gone.',
        );
        recordButton.focus();
      }),
    );
    const made = make('li', {}, field('Its words', words), field('Its orders', orders), fault, row);
    made.addEventListener('input', () => {
      Object.assign(cue, { words: words.value, orders: orders.value, kind: kind.value });
      bench.change({ cues: bench.draft.cues });
    });
    return made;
  };

  const showRecorded = () => {
    byId('recorded').textContent = recording?.cue || 'Act on the figure.';
  };

  /** It is done on a figure of its own, which starts as the markup does, but whole and unlocked. */
  const start = async () => {
    const { draft, params, ...recipe } = await bench.recipe();
    const { only: _only, hide: _hide, ...rest } = params;
    const free = { ...draft, rights: RIGHTS, autoplay: false, remember: false, cues: [] };
    const markup = figureMarkup({ ...recipe, params: rest, draft: { ...free, width: 'column' } });
    const figure = parsed(markup)[0] as HalfTwistElement;
    bench.show('record');
    byId('recorder').replaceChildren(figure);
    recording = new Recording(figure, bench.schema, showRecorded);
    showRecorded();
    recordButton.textContent = 'Stop recording';
    byId('recording').scrollIntoView({ block: 'nearest' });
    await figure.ready;
    figure.focus({ preventScroll: true });
  };

  const stop = () => {
    const isEmpty = !recording?.cue;
    bench.show('edit');
    if (isEmpty) bench.say('Nothing was done, so no cue was made.');
    (isEmpty ? recordButton : list.querySelector<HTMLElement>('li:last-child textarea'))?.focus();
  };

  // However the recording is left, even for another figure, what it holds is kept.
  bench.on('mode', () => {
    if (bench.mode === 'record') return;
    const orders = recording?.cue;
    recording = undefined;
    byId('recorder').replaceChildren();
    recordButton.textContent = 'Record a cue';
    if (orders)
      bench.replace({ cues: [...bench.draft.cues, { orders, words: '', kind: 'button' }] });
  });

  onClick('record', () =>
    recording ? stop() : start().catch((error) => bench.say(error.message)),
  );
  onClick('stop-recording', stop);
  onClick('cancel-recording', () => {
    recording = undefined;
    bench.show('edit');
    recordButton.focus();
  });
  id.addEventListener('input', () => bench.change({ id: id.value }));

  bench.on('draft', () => {
    const { draft, schema } = bench;
    list.replaceChildren(...draft.cues.map(card));
    byId('id-field').hidden = draft.cues.length === 0;
    id.value = draft.id;
    id.placeholder = schema.id;
  });
}

// Points at fields of a floor: by picking them in the picture, or by typing them.
import type { Bench } from './bench.ts';
import { byId, onClick } from './page.ts';

/** These work as usual while fields are being picked. */
const FROM_A_CONTROL = /^(set|preset|undo|redo|orbit|step|play|run|stop)\b/;

/** A stroke that begins on a marked field unmarks, as one that begins on furniture clears. */
function afterStroke(marked: string[], stroke: string[]): string[] {
  if (marked.includes(stroke[0] ?? '')) return marked.filter((field) => !stroke.includes(field));
  return [...new Set([...marked, ...stroke])];
}

const fieldsIn = (text = ''): string[] => text.match(/\b\d+,\d+\b/g) ?? [];

export function fieldsSection(bench: Bench): void {
  const typed = byId<HTMLInputElement>('highlight');
  const coordinates = byId<HTMLInputElement>('coordinates');
  const point = byId('point');

  const showFault = (message: string) => {
    byId('highlight-fault').textContent = message;
    typed.ariaInvalid = message ? 'true' : null;
  };
  const set = async (name: string, value: string) => {
    try {
      await bench.editor.perform(`set ${name} ${value}`);
      showFault('');
      bench.change({});
    } catch (error) {
      showFault((error as Error).message);
    }
  };

  typed.addEventListener('change', () => set('highlight', typed.value));
  coordinates.addEventListener('change', () => set('coordinates', String(coordinates.checked)));

  const mark = (stroke: string[]) => {
    const marked = afterStroke(fieldsIn(bench.editor.params.highlight), stroke).join(' ');
    void set('highlight', marked);
    bench.say(marked ? `Pointing at ${marked}.` : 'Pointing at nothing.');
  };

  // A tap would edit the room. Its action names the field, and is stopped before it is carried out.
  byId('editor').addEventListener('figureaction', (event) => {
    const { action } = (event as CustomEvent<{ action: string }>).detail;
    if (bench.mode !== 'point' || !event.cancelable || FROM_A_CONTROL.test(action)) return;
    event.preventDefault();
    const stroke = fieldsIn(action);
    if (stroke.length === 0) return bench.say('That names no field. Click one, or type it.');
    // The figure takes no action of ours in the middle of its own.
    queueMicrotask(() => mark(stroke));
  });

  const stop = () => {
    bench.show('edit');
    point.focus();
  };
  onClick('stop-pointing', stop);
  onClick('point', () => {
    if (bench.mode === 'point') return stop();
    bench.show('point');
    byId('pointing').scrollIntoView({ block: 'nearest' });
    bench.editor.focus({ preventScroll: true });
  });

  bench.on('mode', () => {
    point.ariaPressed = String(bench.mode === 'point');
  });
  bench.on('draft', () => {
    const { params, verbs } = bench.schema;
    byId('fields').hidden = !params.some(({ name }) => name === 'highlight');
    point.hidden = !verbs.some(({ takes }) => takes.includes('<row,column>'));
    byId('laid').hidden = !verbs.some(({ verb }) => verb === 'lay');
    showFault('');
  });
  bench.on('change', () => {
    const { params } = bench.editor;
    coordinates.checked = params.coordinates === 'true';
    const isAuthors = typed.ariaInvalid || typed === document.activeElement;
    if (!isAuthors) typed.value = params.highlight ?? '';
  });
}

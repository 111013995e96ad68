// What a reader may do, and how the figure first meets them.
import { setAttribute } from '../../js/page/dom.ts';
import type { Bench } from './bench.ts';
import { byId, inputsIn } from './page.ts';

export function readerSection(bench: Bench): void {
  const rights = inputsIn('rights');
  const opensAt = byId<HTMLSelectElement>('opens-at');
  const theme = byId<HTMLSelectElement>('theme');
  const alt = byId<HTMLInputElement>('alt');

  byId('rights').addEventListener('change', () => {
    bench.change({ rights: rights.filter((box) => box.checked).map((box) => box.value) });
    bench.show('preview');
  });
  for (const flag of ['autoplay', 'remember'] as const) {
    const box = byId<HTMLInputElement>(flag);
    box.addEventListener('change', () => bench.change({ [flag]: box.checked }));
    bench.on('draft', () => {
      box.checked = bench.draft[flag];
    });
  }
  opensAt.addEventListener('change', () => bench.change({ opensAt: opensAt.value }));
  theme.addEventListener('change', () => bench.change({ theme: theme.value }));
  alt.addEventListener('input', () => bench.change({ alt: alt.value }));

  bench.on('draft', () => {
    for (const box of rights) box.checked = bench.draft.rights.includes(box.value);
    alt.value = bench.draft.alt;
    alt.placeholder = bench.schema.title;
    theme.value = bench.draft.theme;
    setAttribute(bench.editor, 'theme', bench.draft.theme);
    setAttribute(bench.editor, 'style', bench.draft.style);
  });

  let offered = '';
  bench.on('change', () => {
    const { editor, draft } = bench;
    const places = new Map([
      ['', 'Whichever step Edit shows'],
      ['0', 'The start'],
      ['end', 'The end'],
    ]);
    for (const { id, label } of editor.marks) if (!places.has(id)) places.set(id, label);
    // A step that is passing in play is no use to choose, and would shut the menu.
    const present = editor.playing ? '' : String(editor.step);
    for (const step of [draft.opensAt, present])
      if (!places.has(step)) places.set(step, `Step ${step}`);
    const offer = JSON.stringify([...places]);
    if (offer !== offered)
      opensAt.replaceChildren(...[...places].map(([value, label]) => new Option(label, value)));
    offered = offer;
    opensAt.value = draft.opensAt;
  });
}

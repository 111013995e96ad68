// Ticks parts on and off, and brings controls out of More.
import { make } from '../../js/page/dom.ts';
import type { Bench } from './bench.ts';
import type { Draft } from './draft.ts';
import { byId, inputsIn, onClick } from './page.ts';
import { isShown, type Part } from './parts.ts';

function toggled(names: string[], name: string, wanted: boolean): string[] {
  const others = names.filter((other) => other !== name);
  return wanted ? [...others, name] : others;
}

export function partsSection(bench: Bench): void {
  const choose = (choice: Pick<Draft, 'off' | 'out'>) => {
    bench.change(choice);
    bench.show('preview');
  };

  const tick = (part: Part) => {
    const box = make('input', { type: 'checkbox', value: part.name });
    box.addEventListener('click', (event) => {
      if (box.ariaDisabled) {
        event.preventDefault();
        bench.say('A figure needs at least one panel.');
        return;
      }
      const { off, out } = bench.draft;
      // With More gone, the only place for one of its controls is outside.
      const needsPlace = box.checked && part.inMore && off.includes('more');
      choose({
        off: toggled(off, part.name, !box.checked),
        out: toggled(out, part.name, needsPlace),
      });
    });
    return make('label', { title: part.name }, box, ` ${part.label}`);
  };

  const tickWithPlace = (part: Part) => {
    const name = `Bring out ${part.label}`;
    const bringer = make('button', { value: part.name, 'aria-label': name }, 'Bring out');
    bringer.addEventListener('click', () => {
      const { off, out } = bench.draft;
      choose({
        off: toggled(off, part.name, false),
        out: toggled(out, part.name, !out.includes(part.name)),
      });
    });
    return make('div', {}, tick(part), bringer);
  };

  const fill = (id: string, rows: HTMLElement[]) => {
    byId(id).replaceChildren(...rows);
    (byId(id).parentElement as HTMLElement).hidden = rows.length === 0;
  };
  const controls = () => bench.parts.filter(({ kind }) => kind === 'control');

  bench.on('draft', () => {
    fill('panels', bench.parts.filter(({ kind }) => kind === 'panel').map(tick));
    fill(
      'controls',
      controls()
        .filter(({ inMore }) => !inMore)
        .map(tick),
    );
    fill(
      'more',
      controls()
        .filter(({ inMore }) => inMore)
        .map(tickWithPlace),
    );
  });
  bench.on('change', () => {
    const { parts, draft } = bench;
    const shown = parts.filter((part) => isShown(part, draft)).map(({ name }) => name);
    for (const box of ['panels', 'controls', 'more'].flatMap(inputsIn))
      box.checked = shown.includes(box.value);
    const panels = inputsIn('panels');
    const isLast = panels.filter((box) => box.checked).length === 1;
    for (const box of panels) box.ariaDisabled = isLast && box.checked ? 'true' : null;
    for (const bringer of byId('more').querySelectorAll('button'))
      bringer.ariaPressed = String(draft.out.includes(bringer.value));
  });

  onClick('whole', () => choose({ off: [], out: [] }));
  onClick('bare', () => {
    const outside = controls().filter(({ inMore }) => !inMore);
    const off = new Set([...bench.draft.off, ...outside.map(({ name }) => name)]);
    choose({ off: [...off], out: [] });
  });
}

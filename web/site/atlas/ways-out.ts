// The buttons under a figure, which act on its chosen pattern.
import type { HalfTwistElement } from '../../js/halftwist.ts';
import { visit, type Way } from './visit.ts';

const PICTURE = { width: 1200, height: 800 };

const nameOf = ({ facts }: HalfTwistElement) => `${facts.signature} ${facts.name}`;

function save(figure: HalfTwistElement): void {
  const { view } = figure.params;
  figure.act('set view alone');
  const svg = figure.toSVG(PICTURE);
  figure.act(`set view ${view}`);

  const link = document.createElement('a');
  link.href = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  // Two names are shared by a frieze and a wallpaper, and a signature makes a poor file name.
  link.download = `${figure.facts.name}-${figure.facts.word}.svg`;
  link.click();
}

export function addWaysOut(figure: HalfTwistElement): void {
  const template = document.getElementById('ways-out') as HTMLTemplateElement;
  const bar = template.content.firstElementChild?.cloneNode(true) as HTMLElement;
  const label = bar.querySelector('b') as HTMLElement;
  label.id = `${figure.id}-chosen`;
  bar.setAttribute('aria-labelledby', label.id);
  figure.addEventListener('figurechange', () => {
    label.textContent = nameOf(figure);
  });
  for (const button of bar.querySelectorAll('button')) {
    button.addEventListener('click', async () => {
      await figure.ready;
      if (button.value === 'save') save(figure);
      else visit(nameOf(figure), figure.params, button.value as Way);
    });
  }
  figure.after(bar);
}

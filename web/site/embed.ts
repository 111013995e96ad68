// embed.html: one figure, described by the page's address.
import { figureAt } from '../js/page/address.ts';

/** The page's own title is English. A figure in another language lends it its name. */
function takeTitle(figure: HTMLElement): void {
  const stage = figure.shadowRoot?.querySelector<HTMLElement>('.stage');
  if (!stage?.ariaLabel || !figure.shadowRoot?.querySelector('.translated')) return;
  document.title = stage.ariaLabel;
  if (figure.lang) document.documentElement.lang = stage.lang || figure.lang;
}

function show(): void {
  const figure = figureAt(location.href);
  figure.addEventListener('figurechange', () => takeTitle(figure), { once: true });
  document.querySelector('main')?.replaceChildren(figure);
}

show();
addEventListener('hashchange', show);

// embed.html: one figure, described by the page's address.
import { figureAt } from '../js/page/address.ts';

function show(): void {
  document.querySelector('main')?.replaceChildren(figureAt(location.href));
}

show();
addEventListener('hashchange', show);

// embed.html: one figure, described by the page's address.
import { attributesIn } from '../js/page/address.ts';
import { make } from '../js/page/dom.ts';

function show(): void {
  document.querySelector('main')?.replaceChildren(make('half-twist', attributesIn(location.href)));
}

show();
addEventListener('hashchange', show);

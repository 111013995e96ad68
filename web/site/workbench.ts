// One figure on a whole page, whose address is always its link.
import { figures } from 'halftwist:registry';
import type { HalfTwistElement } from '../js/halftwist.ts';
import { attributesIn } from '../js/page/address.ts';
import { make } from '../js/page/dom.ts';

/** Browsers refuse to rewrite the address more than a few times a second. */
const ADDRESS_DELAY_MS = 300;

const chooser = document.querySelector('select') as HTMLSelectElement;
let figure = document.querySelector('half-twist') as HalfTwistElement;
let pending: ReturnType<typeof setTimeout> | undefined;

function cancelWriting(): void {
  clearTimeout(pending);
  pending = undefined;
}

function showName(id: string): void {
  chooser.value = id;
  document.title = id ? `${id} · Halftwist workbench` : 'Halftwist workbench';
}

/** In a new element, so that nothing is left of the address before. */
function openAddress(): void {
  cancelWriting();
  const attributes = attributesIn(location.href);
  const opened = make('half-twist', attributes);
  figure.replaceWith(opened);
  figure = opened;
  showName(attributes.link ? '' : (attributes.figure ?? 'walk'));
  opened.addEventListener('figurechange', () => {
    pending ??= setTimeout(writeAddress, ADDRESS_DELAY_MS);
  });
  // A refusal is shown in the figure's own box, and the address stays as the reader gave it.
  opened.ready.then(writeAddress, () => {});
}

function writeAddress(): void {
  cancelWriting();
  if (!figure.figureId) return;
  showName(figure.figureId);
  // A bare path will not do: one that begins with // would be read as a host.
  history.replaceState(null, '', `${location.origin}${location.pathname}#${figure.link}`);
}

chooser.append(...Object.keys(figures).map((id) => new Option(id)));
chooser.addEventListener('change', () => {
  const chosen = chooser.value;
  // Back must find even the reader's very last change.
  if (pending) writeAddress();
  history.pushState(null, '', `?figure=${chosen}`);
  openAddress();
});
await customElements.whenDefined('half-twist');
addEventListener('popstate', openAddress);
openAddress();

// One figure on a whole page, whose address is always its link, and the way into an author's panel.
import { figures } from 'halftwist:registry';
import type { HalfTwistElement } from '../js/halftwist.ts';
import { attributesIn, figureAt } from '../js/page/address.ts';
import { startAuthoring } from './workbench/author.ts';
import type { Bench } from './workbench/bench.ts';
import { savedDraft } from './workbench/draft.ts';
import { byId } from './workbench/page.ts';

/** Browsers refuse to rewrite the address more than a few times a second. */
const ADDRESS_DELAY_MS = 300;
/** The keys of an address that are no part of a link. */
const PRESENTATION = /^(allow|colours|lang|dir|messages|caption(-.+)?)$/;

const chooser = byId<HTMLSelectElement>('chooser');
const toggle = byId('author');
let figure = document.querySelector('half-twist') as HalfTwistElement;
let pending: ReturnType<typeof setTimeout> | undefined;
/** Made when the panel is first opened, so that a reader pays nothing for it. */
let bench: Bench | undefined;

/** Each entry of the history knows whether the panel was open. */
const isAuthoring = (): boolean => history.state?.authoring === true;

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
  const opened = figureAt(location.href);
  figure.replaceWith(opened);
  figure = opened;
  showName(attributes.link ? '' : (attributes.figure ?? 'walk'));
  opened.addEventListener('figurechange', () => {
    pending ??= setTimeout(writeAddress, ADDRESS_DELAY_MS);
  });
  // A refusal is shown in the figure's own box, and the address stays as the reader gave it.
  opened.ready.then(writeAddress, () => {});
  showPanel();
}

function showPanel(): void {
  const authoring = isAuthoring();
  document.body.classList.toggle('authoring', authoring);
  toggle.classList.toggle('primary', !authoring);
  toggle.ariaExpanded = String(authoring);
  toggle.textContent = authoring ? 'Close the panel' : 'Make it yours';
  bench?.close();
  if (!authoring) return;
  bench ??= startAuthoring();
  void bench.open(figure).then(writeAddress);
}

function writeAddress(): void {
  cancelWriting();
  if (!figure.figureId) return;
  showName(figure.figureId);
  // What a shared link says beside the state stays, until an author's draft has taken it over.
  const kept = [...new URLSearchParams(location.search)].filter(
    ([key]) => !isAuthoring() && PRESENTATION.test(key),
  );
  const query = kept.length > 0 ? `?${new URLSearchParams(kept)}` : '';
  // A bare path will not do: one that begins with // would be read as a host.
  history.replaceState(
    history.state,
    '',
    `${location.origin}${location.pathname}${query}#${figure.link}`,
  );
}

chooser.append(...Object.keys(figures).map((id) => new Option(id)));
chooser.addEventListener('change', () => {
  const chosen = chooser.value;
  // Back must find even the reader's very last change.
  if (pending) writeAddress();
  const link = savedDraft(chosen)?.link;
  history.pushState(history.state, '', `?figure=${chosen}${link ? `#${link}` : ''}`);
  openAddress();
});
toggle.addEventListener('click', () => {
  history.replaceState({ authoring: !isAuthoring() }, '');
  showPanel();
});
await customElements.whenDefined('half-twist');
addEventListener('popstate', openAddress);
openAddress();

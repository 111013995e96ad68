// The Share dialog. Nothing in this folder is loaded until a reader presses Share.
import { authorCaptions } from '../page/caption.ts';
import { make } from '../page/dom.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { authorColours } from '../page/palette.ts';
import type { ShadowTree } from '../page/shadow-tree.ts';
import { fixTheme } from './colours.ts';
import css from './dialog.css';
import type { Look } from './markup.ts';
import type { Pane, Sharing } from './pane.ts';
import { PANES } from './panes.ts';
import { snapshot } from './snapshot.ts';

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** Where dist/ is served: beside this script, unless the page says otherwise. */
function findHome(): string {
  const stated = document.querySelector<HTMLMetaElement>('meta[name="halftwist-home"]')?.content;
  if (stated === '') return '';
  const inside = stated ? new URL(stated.replace(/\/?$/, '/'), document.baseURI) : import.meta.url;
  return new URL('.', inside).href;
}

function lookOf(host: HTMLElement, dark: boolean): Look {
  const given = ['controls', 'allow', 'theme', 'alt'].map((name) => [
    name,
    host.getAttribute(name),
  ]);
  const options = Object.fromEntries(given.filter(([, value]) => value));
  // A wash that follows its strong colour must be free to do so in either theme.
  const isSet = (name: string) => getComputedStyle(host).getPropertyValue(`--halftwist-${name}`);
  const colours = Object.fromEntries(
    Object.entries(authorColours(host)).filter(([name]) => isSet(name)),
  );
  if (fixTheme(colours)) options.theme = dark ? 'dark' : 'light';
  return { options, colours, captions: authorCaptions(host) };
}

/** Radio buttons, since the browser gives those their arrow keys. */
function chooser(panes: Pane[], first: Pane, choose: (pane: Pane) => void): HTMLElement {
  const choices = panes.map((pane) => {
    const input = make('input', { type: 'radio', name: 'share-as' });
    input.checked = input.autofocus = pane === first;
    input.addEventListener('change', () => choose(pane));
    return make('label', {}, input, pane.name);
  });
  return make('div', { class: 'kinds', role: 'radiogroup', 'aria-label': 'Share as' }, ...choices);
}

/** It opens at the pane of that name, or else at the first. */
export function openShare(live: LiveFigure, tree: ShadowTree, at = ''): void {
  if (!live.usable || tree.box.querySelector('dialog')) return;
  const shadow = tree.box.getRootNode() as ShadowRoot;
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
  const cue = (live.host as { lastCue?: Sharing['cue'] }).lastCue;
  if (live.playing) live.setPlaying(false);

  const home = findHome();
  const body = make('div', { class: 'pane' });
  const status = make('p', { role: 'status' });
  const report: Sharing['report'] = async (work) => {
    status.textContent = '';
    const outcome = await work().catch((error) =>
      error.name === 'AbortError' ? '' : error.message,
    );
    status.replaceChildren(...[outcome].flat());
  };
  let leaving = new AbortController();
  const choose = (pane: Pane) => {
    leaving.abort();
    leaving = new AbortController();
    status.textContent = '';
    const state = snapshot(live.session, lookOf(live.host, tree.dark));
    const { signal } = leaving;
    body.replaceChildren(
      ...pane.build({ live, state, cue, home, dark: tree.dark, signal, report }),
    );
  };
  const panes = PANES.filter((pane) => pane.isOffered?.({ home, cue, live }) ?? true);
  const first = panes.find(({ name }) => name === at) ?? (panes[0] as Pane);
  choose(first);

  const closer = make('button', { type: 'button' }, 'Close');
  const head = make(
    'div',
    { class: 'head' },
    make('h2', { id: 'share' }, 'Share this figure'),
    closer,
  );
  const content = make('div', {}, head, chooser(panes, first, choose), body, status);
  const dialog = make('dialog', { class: 'share', 'aria-labelledby': 'share' }, content);
  closer.addEventListener('click', () => dialog.close());
  // The content fills the dialog, so a press on the dialog itself is one on its backdrop.
  dialog.addEventListener('pointerdown', ({ target }) => target === dialog && dialog.close());
  // A slide show would take the arrows and Escape for itself.
  dialog.addEventListener('keydown', (event) => event.stopPropagation());
  dialog.addEventListener('close', () => {
    leaving.abort();
    dialog.remove();
  });
  tree.box.append(dialog);
  dialog.showModal();
}

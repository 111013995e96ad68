// The Share dialog. Nothing in this folder is loaded until a reader presses Share.
import type { Language } from '../core/language.ts';
import type { Theme } from '../core/types.ts';
import { authorCaptions } from '../page/caption.ts';
import { make } from '../page/dom.ts';
import { interpreterOf } from '../page/interpreter.ts';
import { langOf, namesEnglish } from '../page/lang.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { authorColours } from '../page/palette.ts';
import type { ShadowTree } from '../page/shadow-tree.ts';
import { fillNamed, named, nodesOf, wordsOfFault } from '../page/words.ts';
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

/** The attributes that give another page's figure this one's language. English needs none. */
function languageOptions(host: HTMLElement): Record<string, string | undefined> {
  const lang = langOf(host);
  const messages = interpreterOf(host).address;
  return {
    lang: messages || !namesEnglish(lang) ? lang : '',
    dir: getComputedStyle(host).direction === 'rtl' ? 'rtl' : '',
    messages,
  };
}

function lookOf(host: HTMLElement, theme: Theme): Look {
  const given = ['controls', 'allow', 'theme', 'alt'].map((name) => [
    name,
    host.getAttribute(name),
  ]);
  const options = Object.fromEntries(
    [...given, ...Object.entries(languageOptions(host))].filter(([, value]) => value),
  );
  // A wash that follows its strong colour must be free to do so in either theme.
  const isSet = (name: string) => getComputedStyle(host).getPropertyValue(`--halftwist-${name}`);
  const colours = Object.fromEntries(
    Object.entries(authorColours(host)).filter(([name]) => isSet(name)),
  );
  if (fixTheme(colours)) options.theme = theme;
  const font = getComputedStyle(host).getPropertyValue('--halftwist-font').trim();
  return { options, colours, font, captions: authorCaptions(host) };
}

/** Radio buttons, since the browser gives those their arrow keys. */
function chooser(
  panes: Pane[],
  first: Pane,
  language: Language,
  choose: (pane: Pane) => void,
): HTMLElement {
  const choices = panes.map((pane) => {
    const input = make('input', { type: 'radio', name: 'share-as' });
    input.checked = input.autofocus = pane === first;
    input.addEventListener('change', () => choose(pane));
    return make('label', {}, input, ...nodesOf(language.say(pane.name)));
  });
  const group = named(
    make('div', { class: 'kinds', role: 'radiogroup' }),
    language.say('Share as'),
  );
  fillNamed(group, choices, language);
  return group;
}

/** It opens at the pane of that name, or else at the first. */
export function openShare(live: LiveFigure, tree: ShadowTree, at = ''): void {
  if (!live.usable || tree.box.querySelector('dialog')) return;
  const shadow = tree.box.getRootNode() as ShadowRoot;
  if (!shadow.adoptedStyleSheets.includes(sheet)) shadow.adoptedStyleSheets.push(sheet);
  const cue = (live.host as { lastCue?: Sharing['cue'] }).lastCue;
  if (live.playing) live.setPlaying(false);

  const home = findHome();
  const { language } = live.session;
  const body = make('div', { class: 'pane' });
  const status = make('p', { role: 'status' });
  const report: Sharing['report'] = async (work) => {
    status.textContent = '';
    const outcome = await work().catch((error) =>
      error.name === 'AbortError' ? '' : wordsOfFault(error, language),
    );
    status.replaceChildren(...(typeof outcome === 'string' ? nodesOf(outcome) : outcome));
  };
  let leaving = new AbortController();
  const choose = (pane: Pane) => {
    leaving.abort();
    leaving = new AbortController();
    status.textContent = '';
    const state = snapshot(live.session, lookOf(live.host, tree.theme));
    const { signal } = leaving;
    body.replaceChildren(
      ...pane.build({ live, language, state, cue, home, theme: tree.theme, signal, report }),
    );
  };
  const panes = PANES.filter((pane) => pane.isOffered?.({ home, cue, live }) ?? true);
  const first = panes.find(({ name }) => name === at) ?? (panes[0] as Pane);
  choose(first);

  const closer = make('button', { type: 'button' }, ...nodesOf(language.say('Close')));
  const head = make(
    'div',
    { class: 'head' },
    make('h2', { id: 'share' }, ...nodesOf(language.say('Share this figure'))),
    closer,
  );
  const content = make('div', {}, head, chooser(panes, first, language, choose), body, status);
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

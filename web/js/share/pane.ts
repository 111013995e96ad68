// What the panes of the Share dialog are made of.

import { en, type Language } from '../core/language.ts';
import type { Theme } from '../core/types.ts';
import type { LastCue } from '../page/cue.ts';
import { download, make } from '../page/dom.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { fillNamed, named, nodesOf, option } from '../page/words.ts';
import { isOnThisComputer, type Snapshot } from './markup.ts';

/** What a pane is given. */
export interface Sharing {
  live: LiveFigure;
  language: Language;
  state: Snapshot;
  /** The cue that brought the figure to where it stands, if one did. */
  cue: LastCue | undefined;
  /** The address of dist/, or nothing if it has none. */
  home: string;
  /** The one that the figure is showing. */
  theme: Theme;
  /** Aborts when the reader leaves the pane. */
  signal: AbortSignal;
  /** Does some work, and tells the reader what it returns, or why it failed. */
  report(work: () => Promise<string | Node[]>): Promise<void>;
}

export interface Pane {
  /** In English, which is how the action `@share` names it. */
  name: string;
  isOffered?(sharing: Pick<Sharing, 'home' | 'cue' | 'live'>): boolean;
  build(sharing: Sharing): Node[];
}

/** What can be copied: the name of its field, and the words on its button. */
const COPIES = {
  link: { name: en('Link'), copy: en('Copy the link') },
  tag: { name: en('Tag'), copy: en('Copy the tag') },
  iframe: { name: en('Iframe'), copy: en('Copy the iframe') },
};

export function paragraph(words: string): HTMLElement {
  return make('p', {}, ...nodesOf(words));
}

export function button(label: string, press: () => unknown, kind = ''): HTMLButtonElement {
  const made = make('button', { type: 'button', class: kind }, ...nodesOf(label));
  made.addEventListener('click', press);
  return made;
}

export function row(...children: Node[]): HTMLElement {
  return make('div', { class: 'row' }, ...children);
}

/** The label and the options' words are English, and are said here. */
export function menu(
  language: Language,
  label: string,
  options: Record<string, string>,
  chosen: string,
) {
  const select = named(make('select'), language.say(label));
  const all = Object.entries(options).map(([value, words]) => option(value, language.say(words)));
  fillNamed(select, all, language);
  return Object.assign(select, { value: chosen });
}

function localWarning({ home, language }: Sharing): Node[] {
  if (!home || !isOnThisComputer(home)) return [];
  const { host } = new URL(home);
  const words = host
    ? language.say(
        'It points at this computer ({host}), so it will not work for others. Publish dist/, and share from there.',
        { host },
      )
    : language.say(
        'It points at this computer (a file), so it will not work for others. Publish dist/, and share from there.',
      );
  return [make('p', { class: 'warning', role: 'note' }, ...nodesOf(words))];
}

/** Text to take away, under a few words on where it goes. It is written anew when a setting changes. */
export function copyable(
  sharing: Sharing,
  kind: keyof typeof COPIES,
  advice: HTMLElement,
  write: () => string,
  ...settings: HTMLElement[]
): Node[] {
  const { language, report } = sharing;
  const field = make('textarea', { readonly: '', spellcheck: 'false', dir: 'ltr' }, write());
  named(field, language.say(COPIES[kind].name));
  for (const setting of settings)
    setting.addEventListener('change', () =>
      report(async () => {
        field.value = write();
        return '';
      }),
    );
  field.addEventListener('focus', () => field.select());
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(field.value);
      return language.say('Copied.');
    } catch {
      field.focus();
      return language.say(
        'This page may not use the clipboard. The text is selected, for you to copy.',
      );
    }
  };
  const copier = button(language.say(COPIES[kind].copy), () => report(copy), 'primary');
  return [advice, ...localWarning(sharing), field, row(copier, ...settings)];
}

/** A button for the device's own share sheet, if that takes such things. `data` is read at the press. */
export function sender({ report }: Sharing, label: string, data: () => ShareData): HTMLElement[] {
  if (!navigator.canShare?.(data())) return [];
  // What was reported last may hold this very button, so only a failure replaces it.
  const send = () =>
    navigator.share(data()).catch((error) => {
      if (error.name !== 'AbortError') return report(() => Promise.reject(error));
    });
  return [button(label, send)];
}

/**
 * Makes a file, saves it, and offers to send it. That takes a second press, since a share sheet opens
 * only just after one, and a GIF is long in the making.
 */
export function save(sharing: Sharing, ending: string, content: () => Promise<Blob>) {
  return sharing.report(async () => {
    const blob = await content();
    const file = new File([blob], `${sharing.state.figure}.${ending}`, { type: blob.type });
    download(file.name, file);
    const { language } = sharing;
    const words = language.say('Saved {file}, {size} kB.', {
      file: file.name,
      size: Math.ceil(file.size / 1000),
    });
    return [
      make('span', {}, ...nodesOf(words)),
      ...sender(sharing, language.say('Send it…'), () => ({ files: [file] })),
    ];
  });
}

// What the panes of the Share dialog are made of.

import type { LastCue } from '../page/cue.ts';
import { download, make } from '../page/dom.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { isOnThisComputer, type Snapshot } from './markup.ts';

/** What a pane is given. */
export interface Sharing {
  live: LiveFigure;
  state: Snapshot;
  /** The cue that brought the figure to where it stands, if one did. */
  cue: LastCue | undefined;
  /** The address of dist/, or nothing if it has none. */
  home: string;
  dark: boolean;
  /** Aborts when the reader leaves the pane. */
  signal: AbortSignal;
  /** Does some work, and tells the reader what it returns, or why it failed. */
  report(work: () => Promise<string | (string | Node)[]>): Promise<void>;
}

export interface Pane {
  name: string;
  isOffered?(sharing: Pick<Sharing, 'home' | 'cue' | 'live'>): boolean;
  build(sharing: Sharing): Node[];
}

export function button(label: string, press: () => unknown, kind = ''): HTMLButtonElement {
  const made = make('button', { type: 'button', class: kind }, label);
  made.addEventListener('click', press);
  return made;
}

export function row(...children: Node[]): HTMLElement {
  return make('div', { class: 'row' }, ...children);
}

export function menu(label: string, options: Record<string, string>, chosen: string) {
  const all = Object.entries(options).map(([value, words]) => make('option', { value }, words));
  return Object.assign(make('select', { 'aria-label': label }, ...all), { value: chosen });
}

function localWarning(home: string): Node[] {
  if (!home || !isOnThisComputer(home)) return [];
  const words = `It points at this computer (${new URL(home).host || 'a file'}), so it will not work for others. Publish dist/, and share from there.`;
  return [make('p', { class: 'warning', role: 'note' }, words)];
}

/** Text to take away, under a few words on where it goes. It is written anew when a setting changes. */
export function copyable(
  { home, report }: Sharing,
  name: string,
  advice: string | Node,
  write: () => string,
  ...settings: HTMLElement[]
): Node[] {
  const field = make(
    'textarea',
    { readonly: '', spellcheck: 'false', 'aria-label': name },
    write(),
  );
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
      return 'Copied.';
    } catch {
      field.focus();
      return 'This page may not use the clipboard. The text is selected, for you to copy.';
    }
  };
  const copier = button(`Copy the ${name.toLowerCase()}`, () => report(copy), 'primary');
  return [make('p', {}, advice), ...localWarning(home), field, row(copier, ...settings)];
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
    const size = Math.ceil(file.size / 1000).toLocaleString('en');
    return [
      `Saved ${file.name}, ${size} kB.`,
      ...sender(sharing, 'Send it…', () => ({ files: [file] })),
    ];
  });
}

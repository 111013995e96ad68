// What the Share dialog offers: a pane for each way out of the page.
import type { SvgOptions } from '../core/types.ts';
import { download, make } from '../page/dom.ts';
import type { LiveFigure } from '../page/live-figure.ts';
import { still } from '../page/still.ts';
import { gif } from './gif.ts';
import { address, iframe, isOnThisComputer, type Snapshot, tag } from './markup.ts';
import { singleFile } from './single-file.ts';

/** What a pane is given. */
export interface Sharing {
  live: LiveFigure;
  state: Snapshot;
  /** The address of dist/, or nothing if it has none. */
  home: string;
  dark: boolean;
  /** Aborts when the reader leaves the pane. */
  signal: AbortSignal;
  /** Does some work, and tells the reader what it returns, or why it failed. */
  report(work: () => Promise<string>): Promise<void>;
}

export interface Pane {
  name: string;
  needsHome?: boolean;
  build(sharing: Sharing): Node[];
}

export const PANES: Pane[] = [
  { name: 'Link', needsHome: true, build: linkPane },
  { name: 'Tag', build: tagPane },
  { name: 'Iframe', needsHome: true, build: iframePane },
  { name: 'Picture', build: picturePane },
  { name: 'File', build: filePane },
];

function button(label: string, press: () => unknown, kind = ''): HTMLButtonElement {
  const made = make('button', { type: 'button', class: kind }, label);
  made.addEventListener('click', press);
  return made;
}

function row(...children: Node[]): HTMLElement {
  return make('div', { class: 'row' }, ...children);
}

function localWarning(home: string): Node[] {
  if (!home || !isOnThisComputer(home)) return [];
  const words = `It points at this computer (${new URL(home).host || 'a file'}), so it will not work for others. Publish dist/, and share from there.`;
  return [make('p', { class: 'warning', role: 'note' }, words)];
}

/** Text to take away, under a few words on where it goes. It is written anew when a setting changes. */
function copyable(
  { home, report }: Sharing,
  name: string,
  advice: string,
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

function linkPane(sharing: Sharing): Node[] {
  const advice = 'Opens the figure just as you have it now, on a page of its own.';
  return copyable(sharing, 'Link', advice, () => address(sharing.state, sharing.home));
}

function tagPane(sharing: Sharing): Node[] {
  const advice = 'For a page that takes HTML. One script line serves any number of figures.';
  return copyable(sharing, 'Tag', advice, () => tag(sharing.state, sharing.home));
}

function iframePane(sharing: Sharing): Node[] {
  const advice =
    'For a host that forbids scripts, such as a course system. The figure fits the frame.';
  const { state, home } = sharing;
  const { theme: given, ...others } = state.options;
  const themes = { auto: 'Auto', light: 'Light', dark: 'Dark' };
  const theme = menu('Theme', themes, String(given).trim().toLowerCase());
  theme.value ||= 'auto';
  const options = () => (theme.value === 'auto' ? others : { ...others, theme: theme.value });
  return copyable(
    sharing,
    'Iframe',
    advice,
    () => iframe({ ...state, options: options() }, home),
    theme,
  );
}

function save({ state, report }: Sharing, ending: string, content: () => Promise<Blob>) {
  return report(async () => {
    const name = `${state.figure}.${ending}`;
    const blob = await content();
    download(name, blob);
    return `Saved ${name}, ${Math.ceil(blob.size / 1000).toLocaleString('en')} kB.`;
  });
}

function filePane(sharing: Sharing): Node[] {
  const { state, home } = sharing;
  const content = async () => new Blob([await singleFile(state, { home })], { type: 'text/html' });
  return [
    make('p', {}, 'The live figure in one HTML file, which opens from disk and needs no network.'),
    make('p', {}, 'Send it by e-mail, hand it out to a class, or take it to a lecture hall.'),
    row(button('Save HTML', () => save(sharing, 'html', content), 'primary')),
  ];
}

function menu(label: string, options: Record<string, string>, chosen: string) {
  const all = Object.entries(options).map(([value, words]) => make('option', { value }, words));
  return Object.assign(make('select', { 'aria-label': label }, ...all), { value: chosen });
}

function picturePane(sharing: Sharing): Node[] {
  const { live, dark, report } = sharing;
  const widths = { 360: 'Phone, 360 px', 760: 'Article, 760 px', 1100: 'Slide, 1,100 px' };
  const width = menu('Width', widths, '760');
  const theme = menu('Theme', { light: 'Light', dark: 'Dark' }, dark ? 'dark' : 'light');
  const chosen = () => ({ width: Number(width.value), theme: theme.value }) as SvgOptions;

  const preview = make('div', { class: 'preview', role: 'img', 'aria-label': 'Preview' });
  const showPreview = () =>
    report(async () => {
      preview.replaceChildren(await still(live.session, live.glCanvas, chosen(), 1.5));
      return '';
    });
  const settings = row(width, theme);
  settings.addEventListener('change', showPreview);
  void showPreview();

  const svg = async () => new Blob([live.session.toSVG(chosen())], { type: 'image/svg+xml' });
  const saving = row(
    button('Save PNG', () => save(sharing, 'png', () => live.toPNG(chosen())), 'primary'),
    button('Save SVG', () => save(sharing, 'svg', svg)),
  );
  if (live.session.steps > 0) saving.append(...gifControls(sharing, chosen));
  return [preview, settings, saving];
}

/** A button that starts the recording and then stops it, and the progress in between. */
function gifControls(sharing: Sharing, chosen: () => SvgOptions): Node[] {
  const label = 'Save the replay as GIF';
  const progress = make('progress', { 'aria-label': 'Recording', hidden: '' });
  let recording: AbortController | undefined;
  const show = () => {
    recorder.textContent = recording ? 'Stop' : label;
    Object.assign(progress, { hidden: !recording, value: 0 });
  };
  const onProgress = (share: number) => Object.assign(progress, { value: share });
  const recorder = button(label, async () => {
    if (recording) return recording.abort();
    recording = new AbortController();
    const { signal } = recording;
    show();
    await save(sharing, 'gif', () => gif(sharing.live, chosen(), { signal, onProgress }));
    recording = undefined;
    show();
  });
  sharing.signal.addEventListener('abort', () => recording?.abort());
  return [recorder, progress];
}

// The pane of the Share dialog that saves a PNG, an SVG or a GIF.
import { en } from '../core/language.ts';
import type { SvgOptions, Theme } from '../core/types.ts';
import { authored } from '../page/authored.ts';
import { make } from '../page/dom.ts';
import { named, write } from '../page/words.ts';
import { fixTheme } from './colours.ts';
import { gif } from './gif.ts';
import { button, menu, row, type Sharing, save } from './pane.ts';
import { photograph, png } from './png.ts';

const SIZES: Record<string, { label: string; width: number; height?: number }> = {
  360: { label: en('Phone, 360 px'), width: 360 },
  760: { label: en('Article, 760 px'), width: 760 },
  1100: { label: en('Slide, 1,100 px'), width: 1100 },
  1200: { label: en('Link preview'), width: 1200, height: 630 },
};

export function picturePane(sharing: Sharing): Node[] {
  const { live, language, state, report } = sharing;
  const labels = Object.entries(SIZES).map(([key, { label }]) => [key, label]);
  const size = menu(language, en('Width'), Object.fromEntries(labels), '760');
  const themes = { light: en('Light'), dark: en('Dark'), mono: en('Black and white') };
  // An author's light or dark ground suits only its own theme, and mono takes no colours.
  const offered = Object.entries(themes).filter(
    ([name]) => !fixTheme(state.colours) || name === sharing.theme || name === 'mono',
  );
  const theme = menu(language, en('Theme'), Object.fromEntries(offered), sharing.theme);
  const chosen = () => {
    const { width, height } = SIZES[size.value] ?? {};
    return authored(live.host, live.session, theme.value as Theme, { width, height });
  };

  const preview = named(make('div', { class: 'preview', role: 'img' }), language.say('Preview'));
  const showPreview = () =>
    report(async () => {
      const whole = await photograph(live, chosen());
      preview.replaceChildren(reduced(whole, 1.5 * preview.clientHeight * devicePixelRatio));
      return '';
    });
  const settings = row(size, theme);
  settings.addEventListener('change', showPreview);
  void showPreview();

  const svg = async () =>
    new Blob([live.typeface.svgOf(live.session, chosen())], { type: 'image/svg+xml' });
  const saving = row(
    button(
      language.say('Save PNG'),
      () => save(sharing, 'png', () => png(live, chosen())),
      'primary',
    ),
    button(language.say('Save SVG'), () => save(sharing, 'svg', svg)),
    ...gifControls(sharing, chosen),
  );
  return [preview, settings, saving];
}

/** Left to CSS, so great a reduction would drop whole lines. */
function reduced(whole: HTMLCanvasElement, mostHeight: number): HTMLCanvasElement {
  if (mostHeight === 0 || mostHeight >= whole.height) return whole;
  const height = Math.round(mostHeight);
  const width = Math.round((height * whole.width) / whole.height);
  const canvas = Object.assign(make('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(whole, 0, 0, width, height);
  return canvas;
}

/** A button for each thing that can be recorded. While one is, its progress and Stop stand in for them. */
function gifControls(sharing: Sharing, chosen: () => SvgOptions): Node[] {
  const { live, language, cue } = sharing;
  const progress = named(make('progress', { hidden: '' }), language.say('Recording'));
  const onProgress = (share: number) => Object.assign(progress, { value: share });
  let recording: AbortController | undefined;
  sharing.signal.addEventListener('abort', () => recording?.abort());

  const recorder = (label: string, script: () => { from: string; text: string }) => {
    const show = () => {
      for (const other of recorders) other.hidden = recording !== undefined && other !== made;
      write(made, recording ? language.say('Stop') : label);
      Object.assign(progress, { hidden: !recording, value: 0 });
    };
    const made = button(label, async () => {
      if (recording) return recording.abort();
      recording = new AbortController();
      const { signal } = recording;
      show();
      await save(sharing, 'gif', () => gif(live, script(), chosen(), { signal, onProgress }));
      recording = undefined;
      show();
    });
    return made;
  };
  const recorders: HTMLElement[] = [];
  if (cue) recorders.push(recorder(language.say('Moment as GIF'), () => cue));
  if (live.session.steps > 0)
    recorders.push(
      recorder(
        cue ? language.say('Replay as GIF') : language.say('Save the replay as GIF'),
        () => ({
          from: live.session.link,
          text: 'step 0; play',
        }),
      ),
    );
  return [...recorders, progress];
}

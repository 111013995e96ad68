// Edit or Preview, the preview's width, and what the stage shows in each mode.
import type { Bench } from './bench.ts';
import type { Width } from './draft.ts';
import { byId, inputsIn } from './page.ts';

const EDIT_HINT = 'Set it up here. Nothing is hidden or locked.';
const PREVIEW_HINTS: Record<Width, string> = {
  phone: 'As a reader gets it, 360 px wide.',
  column: 'As a reader gets it, 680 px wide.',
  slide: 'On a 1920 px slide, with scale="auto".',
};

export function toolbar(bench: Bench): void {
  const [modes, widths] = [inputsIn('modes'), inputsIn('widths')];
  const show = () => {
    const { mode, draft } = bench;
    const previewing = mode === 'preview';
    for (const radio of modes) radio.checked = (radio.value === 'preview') === previewing;
    for (const radio of widths) radio.checked = radio.value === draft.width;
    byId('mode-hint').textContent = previewing ? PREVIEW_HINTS[draft.width] : EDIT_HINT;
    byId('widths').classList.toggle('resting', !previewing);
    byId('toolbar').hidden = mode === 'point' || mode === 'record';
    byId('pointing').hidden = mode !== 'point';
    byId('recording').hidden = byId('recorder').hidden = mode !== 'record';
    byId('editor').hidden = previewing || mode === 'record';
    byId('preview').hidden = !previewing;
  };
  for (const radio of modes)
    radio.addEventListener('change', () => bench.show(radio.value as 'edit' | 'preview'));
  for (const radio of widths) {
    radio.addEventListener('click', () => {
      bench.change({ width: radio.value as Width });
      bench.show('preview');
    });
  }
  bench.on('mode', show);
  bench.on('change', show);
}

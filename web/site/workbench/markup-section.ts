// The markup to take away.
import { isOnThisComputer } from '../../js/share/markup.ts';
import type { Bench } from './bench.ts';
import { home } from './library.ts';
import { wholeMarkup } from './markup.ts';
import { byId, onClick } from './page.ts';

export function markupSection(bench: Bench): void {
  const box = byId<HTMLTextAreaElement>('markup');
  byId('local').hidden = !isOnThisComputer(home);

  /** A slider's drag makes many changes, and finding the defaults for one opens several figures. */
  let writing: Promise<void> | undefined;
  let isStale = false;
  const write = async () => {
    try {
      while (isStale) {
        isStale = false;
        const markup = wholeMarkup(await bench.recipe(), home);
        if (markup !== box.value) box.value = markup;
      }
    } catch (error) {
      bench.say((error as Error).message);
    }
    writing = undefined;
    box.ariaBusy = null;
  };
  bench.on('change', () => {
    isStale = true;
    box.ariaBusy = 'true';
    writing ??= write();
  });

  onClick('copy', async () => {
    bench.catchUp();
    await writing;
    try {
      await navigator.clipboard.writeText(box.value);
      bench.say('Copied.');
    } catch {
      box.select();
      bench.say('This page may not use the clipboard. The markup is selected, for you to copy.');
    }
  });
  onClick('afresh', () => {
    bench.show('edit');
    bench.remove(bench.firstDraft(), 'Your parts, captions and cues are cleared.');
  });
}

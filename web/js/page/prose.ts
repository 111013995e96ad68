// Ties a page's sentences to its figures. Only a page that has such markup fetches this.
import { entryFor } from './attributes.ts';
import { sourceAt } from './cue-address.ts';
import { showTogether } from './in-sight.ts';
import { Scenes } from './scenes.ts';
import { SCENES } from './selectors.ts';
import { blame, figureFor } from './sources.ts';

export { addressOf } from './cue-address.ts';

let scenes: Scenes | undefined;

/** Gives a button's cue. Unless it `stays`, the page moves to show both the sentence and the figure. */
export async function press(button: HTMLElement, stays = false): Promise<void> {
  const figure = figureFor(button);
  if (!figure) return;
  // A scene that is passed on the way must not take the cue's place.
  if (!stays) showTogether(button, figure, scenes?.has(figure));
  scenes?.skipToHere(figure);
  const focused = document.activeElement;
  await figure.cue(button.dataset.cue ?? '', { source: button }).catch(blame(button));
  // The reader goes on from here with the arrows. Beside any other figure they still scroll the page.
  const isDriven = entryFor(figure.figureId ?? '').parts?.some(([name]) => name === 'pad');
  const isUnmoved = document.activeElement === focused && figure.lastCue?.source === button;
  if (isDriven && isUnmoved && !button.closest('.reveal')) figure.focus({ preventScroll: true });
}

async function followAddress(isReturn: boolean): Promise<void> {
  const source = sourceAt(location.hash);
  const figure = source && figureFor(source);
  if (!source || !figure) return;
  if (isReturn) {
    // The browser has put the reader back where they were, and `remember` has their changes.
    await figure.ready.catch(() => {});
    if (!figure.changed && !source.matches(SCENES)) await press(source, true);
    return;
  }
  for (
    let fold = source.closest('details');
    fold;
    fold = fold.parentElement?.closest('details') ?? null
  )
    fold.open = true;
  source.scrollIntoView({ block: 'center', behavior: 'instant' });
  if (source.matches(SCENES)) return scenes?.goTo(source, figure);
  source.focus({ preventScroll: true });
  await press(source);
}

/** Begins to follow the page's scenes and its address. */
export function follow(): void {
  if (scenes) return;
  scenes = new Scenes();
  addEventListener('hashchange', () => followAddress(false));
  const [visit] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  void followAddress(visit?.type === 'reload' || visit?.type === 'back_forward');
}

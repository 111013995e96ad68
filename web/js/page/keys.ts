// A figure's keys work wherever in it the focus is, but for those that the focused control needs.

import { RIGHTS, rightsOf } from './attributes.ts';
import type { LiveFigure } from './live-figure.ts';
import type { Reader } from './reader.ts';
import type { ShadowTree } from './shadow-tree.ts';

/** Whether the focused element has a use of its own for a key that is pressed without Ctrl. */
function needs(focused: Element, key: string): boolean {
  if (focused.matches('.stage')) return false;
  if (focused.matches('select') || key === ' ' || key === 'Enter') return true;
  return key.startsWith('Arrow') && focused.matches('[type=range], [type=radio], .table');
}

function pictureTakes({ usable, session }: LiveFigure, key: string): boolean {
  return usable && session.call((module, handle) => module.takesKey(handle, key));
}

function historyAction({ key, code, ctrlKey, shiftKey }: KeyboardEvent): string | undefined {
  // On a keyboard without Latin letters, shortcuts go by the key's place.
  const letter = (/^[ -~]+$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' && ctrlKey && !shiftKey ? 'redo' : undefined;
}

/** On the scrubber, Shift and an arrow go to the next mark, as the pointer is drawn to it. */
function listenForMarks(
  live: LiveFigure,
  reader: Reader,
  tree: ShadowTree,
  signal: AbortSignal,
): void {
  const onKey = (event: KeyboardEvent) => {
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (
      !way ||
      !event.shiftKey ||
      !(event.target as Element).matches('[name="@seek"]') ||
      !live.usable
    )
      return;
    const { step, steps, marks } = live.session;
    const ahead = marks.map((mark) => way * (mark.step - step)).filter((distance) => distance > 0);
    event.preventDefault();
    reader.command(`@seek ${step + way * ahead.reduce((a, b) => Math.min(a, b), steps)}`);
  };
  tree.top.addEventListener('keydown', onKey, { signal, capture: true });
}

export function listenToKeys(
  live: LiveFigure,
  reader: Reader,
  tree: ShadowTree,
  signal: AbortSignal,
): void {
  const handled = (event: KeyboardEvent): boolean => {
    const focused = event.target as Element;
    if (event.altKey || focused.closest('textarea, [type=text], dialog')) return false;
    const rights = rightsOf(live.host);
    if (!event.ctrlKey && !event.metaKey) {
      const { key } = event;
      // Where the picture has no use for the space bar, it means Play.
      const barred = key === ' ' && !(rights & RIGHTS.seek) && !pictureTakes(live, key);
      return !barred && !needs(focused, key) && reader.key(key);
    }
    const action = rights & (RIGHTS.drive | RIGHTS.edit) ? historyAction(event) : undefined;
    if (action) reader.command(action);
    return action !== undefined;
  };
  const onKey = (event: KeyboardEvent) => {
    if (!handled(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  // On the way down, since the twins keep their keys from rising to the page.
  tree.box.addEventListener('keydown', onKey, { signal, capture: true });
  live.display.stage.addEventListener('blur', () => live.blur(), { signal });
  listenForMarks(live, reader, tree, signal);
}

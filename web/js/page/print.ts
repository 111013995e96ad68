// A page is laid out for paper only after its scripts have had their say, so a figure cannot know how
// wide it will be. It offers a wide picture and a narrow one, and styles.css scales the one that suits.
import type { Session } from '../core/session.ts';
import { make } from './dom.ts';
import type { GlCanvas } from './gl-canvas.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { picture } from './still.ts';

/** A4 and Letter are about 720 px between their margins. */
const WIDTHS = { wide: 720, narrow: 440 };
/** About 240 dots to the inch. */
const RATIO = 2.5;

/** They last until the printing is over. */
export function addPrints(
  tree: ShadowTree,
  session: Session,
  glCanvas: GlCanvas,
  palette: number[],
): void {
  const prints = Object.entries(WIDTHS).map(([name, width]) => {
    const drawn = picture(session, glCanvas, { width, ratio: RATIO, palette });
    const print = make('div', { class: `print ${name}` });
    // The core's writer escapes all text.
    if (typeof drawn === 'string') print.innerHTML = drawn;
    else print.append(drawn);
    return print;
  });
  // Where a printing was never said to be over, its pictures are still here.
  for (const stale of tree.box.querySelectorAll('.print')) stale.remove();
  tree.box.prepend(...prints);
  tree.box.classList.add('printing');
  const remove = () => {
    for (const print of prints) print.remove();
    tree.box.classList.remove('printing');
  };
  addEventListener('afterprint', remove, { once: true });
}

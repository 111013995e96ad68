// Lets words in an essay drive its figures, and gives each figure a way out to the workbench.
import type { HalfTwistElement } from '../js/halftwist.ts';

const SLIDE_MS = 3200;

/** Counts the cues pressed, so that one still under way can see that it has been overtaken. */
let pressed = 0;

/** The figure that the cue names, or else the nearest in its section, the one below if two tie. */
function figureFor(cue: HTMLElement): HalfTwistElement | undefined {
  if (cue.dataset.for) return document.getElementById(cue.dataset.for) as HalfTwistElement;
  let below: Element | null | undefined = cue.closest('main > *');
  let above: Element | null | undefined = below;
  while (below || above) {
    const figure = below?.querySelector('half-twist') ?? above?.querySelector('half-twist');
    if (figure) return figure;
    below = below?.nextElementSibling?.matches('h2') ? null : below?.nextElementSibling;
    above = above?.matches('h2') ? null : above?.previousElementSibling;
  }
}

async function slide(
  figure: HalfTwistElement,
  param: string,
  to: number,
  calm: boolean,
): Promise<void> {
  const from = Number(figure.params[param]);
  const cue = pressed;
  const began = performance.now();
  for (let share = 0; share < 1 && cue === pressed; ) {
    await new Promise(requestAnimationFrame);
    share = calm || from === to ? 1 : Math.min((performance.now() - began) / SLIDE_MS, 1);
    const eased = share * share * (3 - 2 * share);
    figure.act(`set ${param} ${(from + (to - from) * eased).toFixed(3)}`);
  }
}

/** A cue is split by `;` into `step N`, `step end`, `play`, `run`, `slide <param> <to>` and actions. */
async function obey(cue: HTMLElement): Promise<void> {
  const figure = figureFor(cue);
  if (!figure) throw new Error(`The cue “${cue.textContent}” has no figure.`);
  const mine = ++pressed;
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  figure.scrollIntoView({ block: 'nearest', behavior: calm ? 'instant' : 'smooth' });
  await figure.ready;
  figure.pause();
  // The reader goes on from here with the arrows. Beside any other figure they still scroll the essay.
  if (figure.figureId === 'drive' && mine === pressed) figure.focus({ preventScroll: true });

  for (const order of cue.dataset.cue?.split(';') ?? []) {
    if (mine !== pressed) return;
    const [verb, first = '', second] = order.trim().split(' ');
    if (verb === 'step') figure.step = first === 'end' ? figure.steps : Number(first);
    else if (verb === 'play') figure.play();
    else if (verb === 'slide') await slide(figure, first, Number(second), calm);
    else if (verb === 'run') await figure.run().catch(ignoreStop);
    else await figure.perform(order);
  }
}

function ignoreStop(error: Error): void {
  if (error.name !== 'AbortError') throw error;
}

function addWorkbenchLink(figure: HalfTwistElement): void {
  const anchor = document.createElement('a');
  anchor.className = 'to-workbench';
  anchor.textContent = 'Open in the workbench →';
  anchor.href = `workbench.html?figure=${figure.getAttribute('figure')}`;
  // A link can be long, so it is made when it is about to be used, not at every step.
  for (const approach of ['pointerenter', 'pointerdown', 'focus', 'click']) {
    anchor.addEventListener(approach, () => {
      if (figure.figureId) anchor.href = `workbench.html#${figure.link}`;
    });
  }
  figure.after(anchor);
}

for (const cue of document.querySelectorAll<HTMLElement>('[data-cue]')) {
  cue.addEventListener('click', () => obey(cue));
}
document.querySelectorAll<HalfTwistElement>('figure > half-twist').forEach(addWorkbenchLink);

// Gives each figure of an essay a way out to the workbench.
import type { HalfTwistElement } from '../js/halftwist.ts';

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

document.querySelectorAll<HalfTwistElement>('figure > half-twist').forEach(addWorkbenchLink);

// Fetches the script for buttons and scenes, once the page is seen to have any.
import { importer } from '../core/importer.ts';
import { BUTTONS, SCENES } from './selectors.ts';

const importProse = importer(() => import('./prose.ts'));

export function watchForProse(): void {
  const load = async () => {
    const prose = await importProse();
    additions.disconnect();
    prose.follow();
    return prose;
  };
  const look = () => {
    if (document.querySelector(`${BUTTONS}, ${SCENES}`)) load().catch(console.warn);
  };
  const additions = new MutationObserver(look);
  additions.observe(document, { childList: true, subtree: true });
  look();

  addEventListener('click', (event) => {
    const button = event.composedPath().find((node) => (node as Element).matches?.(BUTTONS));
    if (!button) return;
    // In a form it would submit, and as a link it would leave.
    event.preventDefault();
    load().then(({ press }) => press(button as HTMLElement), console.warn);
  });
}

// Keeps the reader's drawing the same in all of a page's figures, and over a reload.
import type { HalfTwistElement } from '../../js/halftwist.ts';

const NAMES = ['room', 'commands'] as const;
const KEY = 'halftwist atlas';

type Drawing = Record<(typeof NAMES)[number], string>;

function drawingOf({ params: { room = '', commands = '' } }: HalfTwistElement): Drawing {
  return { room, commands };
}

/** The drawing becomes the figure's markup, so that its Reset does not lose the reader's work. */
function show(figure: HalfTwistElement, drawing: Drawing): void {
  for (const name of NAMES) figure.setAttribute(name, drawing[name]);
  if (!figure.figureId) return;
  // Markup that has not changed leaves a figure as the reader had it.
  for (const name of NAMES)
    if (figure.params[name] !== drawing[name]) figure.act(`set ${name} ${drawing[name]}`);
}

/** Storage may be forbidden or full. The drawing then lasts as long as the page. */
function withStorage<Answer>(use: (storage: Storage) => Answer): Answer | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export function shareOneRoom(figures: HalfTwistElement[]): void {
  let shared: Drawing | undefined = withStorage((storage) =>
    JSON.parse(storage.getItem(KEY) ?? ''),
  );

  function follow(source: HalfTwistElement): void {
    const drawing = drawingOf(source);
    if (!shared && !source.changed) shared = drawing;
    if (NAMES.every((name) => drawing[name] === shared?.[name])) return;
    shared = drawing;
    withStorage((storage) => storage.setItem(KEY, JSON.stringify(drawing)));
    for (const figure of figures) if (figure !== source) show(figure, drawing);
  }

  for (const figure of figures) {
    if (shared) show(figure, shared);
    figure.addEventListener('figurechange', () => follow(figure));
  }
}

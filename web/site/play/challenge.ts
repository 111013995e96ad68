// A room that has come by a link, set up like one of the levels.
import { make } from '../../js/page/dom.ts';
import type { Level } from './level.ts';
import { WORDS } from './words.ts';

/** The sender's moves, and their figure's controls, are left behind. */
const KEPT = ['surface', 'shift', 'room', 'frame', 'view', 'look', 'secret'];
const PARTS = 'floor score pad restart hint solve caption';

/** A figure's link begins with its version. */
export function isFigureLink(fragment: string): boolean {
  return /^\d+\./.test(fragment);
}

function attributesFor(sent: Record<string, string>): Record<string, string> {
  const room = Object.fromEntries(Object.entries(sent).filter(([name]) => KEPT.includes(name)));
  // If a par were shown whenever there is one, its absence would give the answer away.
  const game: Record<string, string> =
    sent.goal === 'clean'
      ? { goal: 'clean', only: PARTS }
      : { goal: 'mirrored', only: `${PARTS} impossible`, secret: '' };
  return { figure: 'drive', allow: 'drive orbit', ...room, ...game };
}

export async function openChallenge(level: Level, link: string): Promise<void> {
  const task = level.section.querySelector('.task') as HTMLElement;
  const sent = make('half-twist', { link, hidden: '' });
  level.figure?.remove();
  level.forget();
  level.mark(undefined);
  task.textContent = '';
  task.after(sent);

  const [{ status }] = await Promise.allSettled([sent.ready]);
  // Another link may have taken its place.
  if (!sent.isConnected) return;
  if (status === 'rejected') {
    // Its box says what is wrong with the link.
    sent.hidden = false;
  } else if (sent.figureId === 'drive') {
    const attributes = attributesFor(sent.params);
    task.textContent = attributes.goal === 'clean' ? WORDS.cleanChallenge : WORDS.mirroredChallenge;
    sent.replaceWith(make('half-twist', attributes));
  } else {
    task.textContent = WORDS.noChallenge;
    sent.remove();
  }
}

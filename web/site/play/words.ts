// Every sentence that the page's script writes. The levels' own are in play.html.
import type { Result } from './progress.ts';

export const WORDS = {
  next: 'Next level',
  makeYourOwn: 'Make your own',
  reallyClear: 'Forget your results in all the levels?',
  mirroredChallenge: 'Come home mirrored, or say that it cannot be done.',
  cleanChallenge: 'Clean every field within reach, in as few moves as you can.',
  noChallenge: 'This link holds no room to drive in. Ask for it again, or choose a level.',
};

export function levelName(number: number, title: string, best: Result | undefined): string {
  return {
    unplayed: `Level ${number}, ${title}`,
    helped: `Level ${number}, ${title}: done with help`,
    done: `Level ${number}, ${title}: done`,
    par: `Level ${number}, ${title}: done at par`,
  }[best?.rank ?? 'unplayed'];
}

export function standing(number: number, best: Result | undefined): string {
  if (!best) return `Level ${number}`;
  if (best.rank === 'helped') return `Level ${number} · done with help`;
  if (best.moves === null) return `Level ${number} · done`;
  if (best.rank === 'par') return `Level ${number} · your best is ${best.moves} moves, at par`;
  return `Level ${number} · your best is ${best.moves} moves`;
}

export function verdict({ rank, moves }: Result): string {
  if (rank === 'helped') return 'Done, with help.';
  if (moves === null) return 'You are right.';
  return rank === 'par' ? 'At par!' : 'Done!';
}

export function tally(done: number, levels: number, saved: boolean): string {
  return saved
    ? `${done} of ${levels} done, and remembered on this device.`
    : `${done} of ${levels} done. This browser will forget that when you leave.`;
}

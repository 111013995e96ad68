// Which of a robot's rooms shows it at its worst.
import type { Dealt, Trial } from '../../js/robot/trial.ts';

export interface Tried {
  dealt: Dealt;
  trial: Trial;
}

/** A room that it failed in is worse than any that it cleaned, and the more so the dirtier. */
function compare({ trial: a }: Tried, { trial: b }: Tried): number {
  if (a.cleaned !== b.cleaned) return a.cleaned ? -1 : 1;
  if (a.cleaned) return rateOf(a) - rateOf(b);
  // Of two as dirty, the smaller is the easier to learn from.
  return b.visited / b.fields - a.visited / a.fields || b.fields - a.fields;
}

function rateOf({ moves, fields }: Trial): number {
  return fields > 1 ? moves / (fields - 1) : 0;
}

/** There must be at least one. */
export function worstOf(rooms: Tried[]): Tried {
  return rooms.reduce((worst, room) => (compare(room, worst) > 0 ? room : worst));
}

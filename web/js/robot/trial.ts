// A robot's time in one room, and what many of them come to.
import type { Score } from './types.ts';

/** A room to be cleaned, as parameters of the `blind` figure. */
export interface Dealt {
  surface: string;
  shift?: string;
  room: string;
  frame: string;
  dock: string;
}

export interface Trial {
  /** All that it gave, bumps included, in `^>v<`. */
  commands: string;
  moves: number;
  /** N, the fields within reach. */
  fields: number;
  /** How many of them it stood on. */
  visited: number;
  /** It stood on them all, and stopped. */
  cleaned: boolean;
  cutOff: boolean;
}

export function summarise(trials: readonly Omit<Trial, 'commands'>[]): Score {
  const cleaned = trials.filter((trial) => trial.cleaned);
  const rates = cleaned
    .filter(({ fields }) => fields > 1)
    .map(({ moves, fields }) => moves / (fields - 1));
  return {
    rooms: trials.length,
    cleaned: cleaned.length,
    cutOff: trials.filter((trial) => trial.cutOff).length,
    moves: rates.length ? rates.reduce((sum, rate) => sum + rate) / rates.length : null,
  };
}

// `explore` and `score`, which halftwist/core loads when one is first called.

import { open } from '../core/opening.ts';
import { breathe } from '../core/platform.ts';
import { loadArena } from './arena.ts';
import { readOptions } from './options.ts';
import { type Dealt, summarise, type Trial } from './trial.ts';
import type { ExploreParams, ExplorerName, Robot, ScoreOptions } from './types.ts';

const MILLISECONDS_BETWEEN_BREATHS = 30;

export async function explore(robot: Robot | ExplorerName, params: ExploreParams) {
  const given = { ...params, explorer: 'given' };
  // The figure reads the room, so that legends, seeds and defaults mean what they do there.
  const untouched = await open('blind', { ...given, commands: '', step: 0 });
  const dealt = untouched.params as unknown as Dealt;
  untouched.close();
  const { commands } = (await loadArena()).tryRoom(robot, dealt);
  return open('blind', { ...given, commands, step: params.step ?? 'end' });
}

export async function score(robot: Robot | ExplorerName, options: ScoreOptions) {
  const { rooms } = readOptions(options);
  const arena = await loadArena();
  const trials: Omit<Trial, 'commands'>[] = [];
  let breathedAt = performance.now();
  for (let index = 0; index < rooms; index++) {
    const { commands: _, ...trial } = arena.tryRoom(robot, arena.deal(options, index));
    trials.push(trial);
    if (performance.now() - breathedAt < MILLISECONDS_BETWEEN_BREATHS) continue;
    await breathe();
    breathedAt = performance.now();
  }
  return summarise(trials);
}

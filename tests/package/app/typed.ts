import type { HalfTwistElement } from 'halftwist';
import { type Bot, explore, type Figure, open, type Score, score } from 'halftwist/core';

const walk: Figure = await open('walk', { surface: 'mobius' });
// @ts-expect-error: a step is a number
walk.step = 'end';

export const element: HalfTwistElement | null = document.querySelector('half-twist');

function robot(bot: Bot): void {
  for (const command of bot.map.frontier(1)[0]?.route ?? []) bot.move(command);
  // @ts-expect-error: nothing tells the true room
  bot.room;
}
export const marks: Score = await score(robot, { surface: 'klein', rooms: 200, seed: 1 });
export const mapped: number = (await explore('thrifty', { room: '..#/*..' })).facts.mapped;

import { explore, score } from 'halftwist/core';

export default function robot(bot) {
  while (bot.move('>'));
}

globalThis.tryRobot = async () => {
  const figure = await explore(robot, { surface: 'flat', room: '*..' });
  const { rooms } = await score(robot, { rooms: 5 });
  return [figure.facts.commands, rooms];
};

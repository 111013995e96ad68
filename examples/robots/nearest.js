export default function robot(bot) {
  for (let next = bot.map.frontier(1)[0]; next; next = bot.map.frontier(1)[0]) {
    for (const command of next.route) bot.move(command);
  }
}

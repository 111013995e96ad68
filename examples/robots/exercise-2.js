// The map folds only at the dock, so look where its copies lie: near the start, and on the axes.
function cost({ row, col, route }) {
  const [near, far] = [Math.abs(row), Math.abs(col)].sort((a, b) => a - b);
  return route.length + far / 2 + near;
}

export default function robot(bot) {
  for (let leads = bot.map.frontier(); leads.length > 0; leads = bot.map.frontier()) {
    // With two shifts the map is finite, and the nearest field will do.
    if (bot.map.group.shifts.length < 2) leads.sort((a, b) => cost(a) - cost(b));
    for (const command of leads[0].route) bot.move(command);
  }
}

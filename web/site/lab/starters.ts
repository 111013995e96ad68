// The robots that a reader starts from. Each is a whole file, as `halftwist score` takes it.

const HOMEBODY = `// Tries the unknown field that is cheapest to reach,
// but thinks twice before it strays from the dock:
// only meeting the dock again can fold its map.
export default function robot(bot) {
  for (;;) {
    const leads = bot.map.frontier();
    if (leads.length === 0) return; // All is clean.

    leads.sort((a, b) => cost(a) - cost(b));
    for (const command of leads[0].route) {
      bot.move(command);
    }
  }
}

function cost({ row, col, route }) {
  const fromDock = Math.hypot(row, col);
  return route.length + 2 * fromDock;
}
`;

const NAIVE = `// Always tries the nearest unknown field. On a flat
// floor that is hard to beat. So what goes wrong?
//
// Run it on a torus, and watch its map. It cannot
// feel a seam, so each lap looks like new floor, and
// the nearest unknown field is always just ahead.
// If its path misses the dock, it never finds out.
//
// Can you give it a reason to turn back?
export default function robot(bot) {
  for (;;) {
    const [nearest] = bot.map.frontier(1);
    if (!nearest) return;

    for (const command of nearest.route) {
      bot.move(command);
    }
  }
}
`;

const TIDY = `// Fills in nooks as it passes, and forgets about the
// dock once its map has folded both ways.
// Change these two numbers, and score it again.
const HOMESICK = 1.5;
const TIDY = 0.5;

export default function robot(bot) {
  const { map } = bot;
  for (let leads; (leads = map.frontier()).length; ) {
    const folded = map.group.shifts.length === 2;
    const costs = leads.map(({ row, col, route }) =>
      route.length +
      (folded ? 0 : HOMESICK * Math.hypot(row, col)) +
      TIDY * unknownSides(map, row, col));
    const best = costs.indexOf(Math.min(...costs));
    for (const step of leads[best].route) bot.move(step);
  }
}

function unknownSides(map, row, col) {
  return [[-1, 0], [0, 1], [1, 0], [0, -1]]
    .filter(([r, c]) => !map.known(row + r, col + c))
    .length;
}
`;

/** No id ends in .js, as the names of the reader's own robots do. */
export const STARTERS = [
  { id: 'homebody', title: 'Stay near the dock', source: HOMEBODY },
  { id: 'naive', title: 'Nearest first (naive)', source: NAIVE },
  { id: 'tidy', title: 'Leave no nook behind', source: TIDY },
] as const;

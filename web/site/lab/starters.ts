// The robots that a reader starts from. Each is a whole file, as `halftwist score` takes it.
// Their lines are short enough for a phone.

const HOMEBODY = `// Tries an unknown field that is close,
// but thinks twice before it strays:
// only meeting the dock again can fold
// its map.
export default function robot(bot) {
  for (;;) {
    const leads = bot.map.frontier();
    if (leads.length === 0) return;

    leads.sort((a, b) => cost(a) - cost(b));
    for (const step of leads[0].route) {
      bot.move(step);
    }
  }
}

function cost({ row, col, route }) {
  const fromDock = Math.hypot(row, col);
  return route.length + 2 * fromDock;
}
`;

const NAIVE = `// Always tries the nearest unknown field.
// On a flat floor that is hard to beat.
//
// Now run it on a Klein bottle, and watch
// its map. It cannot feel a seam, so each
// lap looks like new floor, and there is
// always an unknown field just ahead. If
// it misses the dock, it never finds out.
//
// Can you give it a reason to turn back?
export default function robot(bot) {
  for (;;) {
    const [next] = bot.map.frontier(1);
    if (!next) return;

    for (const step of next.route) {
      bot.move(step);
    }
  }
}
`;

const LEARNER = `// Uses what it has learnt. Where its map
// repeats, it is never far from a dock.
// Try another number, and score it again.
const HOMESICK = 1.5;

export default function robot(bot) {
  for (;;) {
    const leads = bot.map.frontier();
    if (leads.length === 0) return;

    const { shifts } = bot.map.group;
    const cost = (lead) =>
      lead.route.length +
      HOMESICK * strayed(lead, shifts);
    leads.sort((a, b) => cost(a) - cost(b));
    for (const step of leads[0].route) {
      bot.move(step);
    }
  }
}

function strayed({ row, col }, shifts) {
  // Docks in all directions.
  if (shifts.length === 2) return 0;
  // Only the one dock.
  if (shifts.length === 0) {
    return Math.hypot(row, col);
  }
  // How far from the line of docks?
  const [r, c] = shifts[0];
  const area = Math.abs(row * c - col * r);
  return area / Math.hypot(r, c);
}
`;

/** No id ends in .js, as the names of the reader's own robots do. */
export const STARTERS = [
  { id: 'homebody', title: 'Stay near the dock', source: HOMEBODY },
  { id: 'naive', title: 'Nearest first (naive)', source: NAIVE },
  { id: 'learner', title: 'Use the symmetries', source: LEARNER },
] as const;

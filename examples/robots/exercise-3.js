// A cylinder, with a folding map of its own. Each sight of the dock is a whole number of laps away.
const STEPS = { '^': [-1, 0], '>': [0, 1], v: [1, 0], '<': [0, -1] };

const gcd = (a, b) => (b === 0 ? Math.abs(a) : gcd(b, a % b));
const wrapped = (value, lap) => (lap === 0 ? value : ((value % lap) + lap) % lap);
const after = ([row, col], command) => [row + STEPS[command][0], col + STEPS[command][1]];

export default function robot(bot) {
  let lap = [0, 0];
  let at = [0, 0];
  const nameOf = ([row, col]) => `${wrapped(row, lap[0])},${wrapped(col, lap[1])}`;
  const sightings = [{ place: at, floor: true }];
  let map = new Map([[nameOf(at), true]]);

  /** The untried fields, nearest first, each with a way there. */
  function* leads() {
    const seen = new Set([nameOf(at)]);
    const queue = [{ place: at, route: [] }];
    for (const { place, route } of queue) {
      for (const command of Object.keys(STEPS)) {
        const next = { place: after(place, command), route: [...route, command] };
        const name = nameOf(next.place);
        if (seen.has(name)) continue;
        seen.add(name);
        if (!map.has(name)) yield next;
        else if (map.get(name)) queue.push(next);
      }
    }
  }

  function drive(command) {
    const place = after(at, command);
    const floor = bot.move(command);
    sightings.push({ place, floor });
    map.set(nameOf(place), floor);
    if (!floor) return;
    at = place;
    if (bot.dock() === null || nameOf(at) === '0,0') return;
    lap = [gcd(lap[0], at[0]), gcd(lap[1], at[1])];
    map = new Map(sightings.map((sighting) => [nameOf(sighting.place), sighting.floor]));
  }

  /** Until it has found the lap, it keeps near the start, or it might never meet the dock. */
  function cost({ place: [row, col], route }) {
    const folded = lap[0] + lap[1] > 0;
    return route.length + (folded ? 0 : 1.5 * (Math.abs(row) + Math.abs(col)));
  }

  for (;;) {
    const [best] = [...leads()].sort((a, b) => cost(a) - cost(b));
    if (!best) return;
    for (const command of best.route) drive(command);
  }
}

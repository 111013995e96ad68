// The solver beside plain dancing links and a naive backtracker. Each measurement is a cold process,
// and includes reading the puzzle and listing its placements. The solver also counts the distinct
// tilings and keeps the first 2,500, which the baselines do not.
import { execFileSync } from 'node:child_process';

const RUNS = 3;
/** A run that takes this long is not repeated. */
const LONG_SECONDS = 60;
const PENTOMINO_TARGET = 15;

/**
 * The median time of several runs, each of which must get the right count.
 * @param {'native' | 'wasm'} host @param {string[]} task @param {number} expected
 */
function seconds(host, task, expected) {
  /** @type {number[]} */
  const times = [];
  while (times.length < RUNS && (times[0] ?? 0) < LONG_SECONDS) {
    const output =
      host === 'native'
        ? execFileSync('build/bench/tests/bench/bench_tiling', task)
        : execFileSync(process.execPath, ['build/web/tests/bench/bench_tiling.cjs', ...task]);
    /** @type {{ count: number, seconds: number }} */
    const run = JSON.parse(output.toString());
    if (run.count !== expected) throw new Error(`${task} counted ${run.count} on ${host}.`);
    times.push(run.seconds);
  }
  return Number(times.sort((a, b) => a - b)[Math.floor(times.length / 2)]?.toPrecision(3));
}

/**
 * @param {'links' | 'backtracker'} baseline @param {string} puzzle Its board, pieces and surface.
 * @param {number} tilings @param {number} [byBaseline] If it is told of some symmetry.
 */
function compare(baseline, puzzle, tilings, byBaseline = tilings) {
  const words = puzzle.split(' ');
  return {
    puzzle,
    tilings,
    baseline,
    'baseline s': seconds('native', [baseline, ...words], byBaseline),
    'native s': seconds('native', ['solver', ...words], tilings),
    'wasm s': seconds('wasm', ['solver', ...words], tilings),
  };
}

const pentominoes = compare('links', '6x10 free:5 flat', 9356, 2339);
console.table([
  pentominoes,
  compare('links', '15x15 ####/.#..*45 flat', 1696),
  compare('backtracker', '6x6 ##*18 torus', 90_176),
  compare('backtracker', '8x8 ##*32 flat', 12_988_816),
  compare('backtracker', '8x8 ###/#..*16 flat', 141_970),
  compare('backtracker', '8x8 ###/.#.*16 torus', 92_144),
]);
console.table({
  'polyominoes to 16, all types': {
    'native s': seconds('native', ['census'], 13079255),
    'wasm s': seconds('wasm', ['census'], 13079255),
  },
});
const lead = pentominoes['baseline s'] / pentominoes['wasm s'];
console.log(
  `On the pentominoes the solver in wasm is ${lead.toFixed(1)} times as fast as native dancing ` +
    `links. The target is ${PENTOMINO_TARGET}.`,
);

// The blind robot's two explorers: their moves and bumps for each field, and their thinking time.
import { execFileSync } from 'node:child_process';

/**
 * @typedef {{ moves: number, variance: number, bumps: number, ms: number, fields: number,
 *   wrong: number }} Means
 */

/**
 * @param {'native' | 'wasm'} host
 * @param {(string | number)[]} rooms
 */
function run(host, rooms) {
  const words = rooms.map(String);
  const output =
    host === 'native'
      ? execFileSync('build/bench/tests/bench/bench_blind', words)
      : execFileSync(process.execPath, ['build/web/tests/bench/bench_blind.cjs', ...words]);
  return JSON.parse(output.toString());
}

/**
 * @param {'native' | 'wasm'} host
 * @param {(string | number)[]} rooms
 * @returns {{ doubling: Means, thrifty: Means }}
 */
function measure(host, rooms) {
  const means = run(host, rooms);
  if (means.doubling.wrong + means.thrifty.wrong > 0) throw new Error(`A wrong map on ${rooms}.`);
  return means;
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/** @type {[string, (string | number)[], number | null][]} */
const RACES = [
  ['flat', ['flat', 600], 1.7],
  ['torus', ['torus', 600], 1.5],
  ['Möbius', ['mobius', 600], 1.9],
  ['Klein', ['klein', 600], 1.7],
  ['cylinder', ['cylinder', 600], null],
  ['projective', ['projective', 600], null],
  ['Klein, 33×33', ['klein', 100, 33, 0.2, 0.4], 3],
];

console.log('Moves and bumps ÷ (N − 1):');
console.table(
  RACES.map(([rooms, words, target]) => {
    const { doubling, thrifty } = measure('native', words);
    return {
      rooms,
      doubling: rounded(doubling.moves),
      thrifty: rounded(thrifty.moves),
      'its error': Number(Math.sqrt(thrifty.variance).toPrecision(1)),
      target,
      'doubling bumps': rounded(doubling.bumps),
      'thrifty bumps': rounded(thrifty.bumps),
    };
  }),
);

console.log('Thinking time on Klein bottles with 0–30% furniture:');
console.table(
  [64, 200, 256].map((side) => {
    const words = ['klein', 6, side, 0, 0.3];
    const { doubling, thrifty } = measure('native', words);
    const wasm = measure('wasm', words).thrifty;
    if (wasm.moves !== thrifty.moves) throw new Error('The robot takes another route in wasm.');
    return {
      side,
      'doubling ms': rounded(doubling.ms),
      'thrifty ms': rounded(thrifty.ms),
      'µs a field': rounded((1000 * thrifty.ms) / thrifty.fields),
      'wasm ms': rounded(wasm.ms),
      'wasm µs a field': rounded((1000 * wasm.ms) / wasm.fields),
    };
  }),
);

const SURFACES = ['flat', 'cylinder', 'torus', 'mobius', 'klein', 'projective'];

console.log('Time a command ÷ that in a furnished room, on the worst surface. The target is 3:');
console.table(
  [64, 128, 256].map((side) => {
    /** @type {{ furnished: number, [room: string]: number }[]} */
    const times = SURFACES.map((surface) => run('native', [surface, 'winding', side]));
    const usual = times.map(({ furnished }) => rounded(furnished));
    const worst = Object.keys(times[0] ?? {})
      .filter((room) => room !== 'furnished')
      .map((room) => [
        room,
        rounded(Math.max(...times.map((time) => Number(time[room]) / time.furnished))),
      ]);
    return {
      side,
      'furnished µs': `${Math.min(...usual)} to ${Math.max(...usual)}`,
      ...Object.fromEntries(worst),
    };
  }),
);

// The blind robot's explorers: their moves and bumps for each field, and their thinking time.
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
 * @returns {Means}
 */
function measure(host, rooms) {
  const means = run(host, rooms);
  if (means.wrong > 0) throw new Error(`A wrong map on ${rooms}.`);
  return means;
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

const SURFACES = ['flat', 'cylinder', 'torus', 'mobius', 'klein', 'projective'];

/** @param {Means} means */
const moves = (means) => `${means.moves.toFixed(3)} ± ${Math.sqrt(means.variance).toFixed(3)}`;

/**
 * @param {string} title
 * @param {number[]} rooms
 */
function race(title, rooms) {
  console.log(`Moves and bumps ÷ (N − 1), ${title}:`);
  console.table(
    SURFACES.map((surface) => {
      const doubling = measure('native', ['doubling', surface, ...rooms]);
      const thrifty = measure('native', ['thrifty', surface, ...rooms]);
      const canny = measure('native', ['canny', surface, ...rooms]);
      return {
        surface,
        doubling: moves(doubling),
        thrifty: moves(thrifty),
        canny: moves(canny),
        'thrifty bumps': rounded(thrifty.bumps),
        'canny bumps': rounded(canny.bumps),
        'canny ms': rounded(canny.ms),
      };
    }),
  );
}

race('3–8 × 3–9. Targets: 1.50 over flat, torus, Möbius and Klein, and 1.8 on projective', [2000]);
race('sides of 10 to 16. Target: at most 0.03 more than thrifty', [100, 10, 16]);
race('sides of 17 to 32', [60, 17, 32]);

console.log('Thinking time for a room, in ms, on Klein bottles:');
console.table(
  [[200], [20, 10, 16], [6, 64, 0, 0.3], [6, 256, 0, 0.3]].map(([count = 0, ...shape]) => {
    const times = ['thrifty', 'canny'].flatMap((explorer) => {
      const native = measure('native', [explorer, 'klein', count, ...shape]);
      const wasm = measure('wasm', [explorer, 'klein', count, ...shape]);
      if (wasm.moves !== native.moves) throw new Error(`${explorer} takes another route in wasm.`);
      return [
        [explorer, rounded(native.ms)],
        [`${explorer} in wasm`, rounded(wasm.ms)],
      ];
    });
    return { side: shape[0] ?? 3, ...Object.fromEntries(times) };
  }),
);

console.log(
  "Thrifty's time a command ÷ that in a furnished room, on the worst surface. The target is 3:",
);
console.table(
  [64, 128, 256].map((side) => {
    /** @type {{ furnished: number, [room: string]: number }[]} */
    const times = SURFACES.map((surface) => run('native', ['thrifty', surface, 'winding', side]));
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

// What each level of play.html says, put to a naive search that shares nothing with the figure.
import assert from 'node:assert/strict';

const STEPS = { '^': [-1, 0], '>': [0, 1], v: [1, 0], '<': [0, -1] };

/** After a command, or null for a bump. `down` and `right` are -1 while that axis is flipped. */
function moved({ surface, rows }, from, command) {
  const [height, width] = [rows.length, rows[0].length];
  const to = { ...from };
  to.row += STEPS[command][0] * from.down;
  to.col += STEPS[command][1] * from.right;
  if (to.col < 0 || to.col >= width) {
    if (surface === 'flat') return null;
    Object.assign(to, { row: height - 1 - to.row, col: (to.col + width) % width, down: -to.down });
    to.twists++;
  } else if (to.row < 0 || to.row >= height) {
    if (surface === 'flat' || surface === 'mobius') return null;
    to.row = (to.row + height) % height;
    if (surface === 'projective') {
      Object.assign(to, { col: width - 1 - to.col, right: -to.right });
      to.twists++;
    }
  }
  if (rows[to.row][to.col] === '#') return null;
  return { ...to, swept: to.swept | bit(rows, to), commands: to.commands + command };
}

const bit = (rows, { row, col }) => 1n << BigInt(row * rows[0].length + col);
const floorOf = ({ rows }) => rows.join('').replaceAll('#', '').length;

/** The robot, facing up the map, after commands of which none may bump. */
function after(level, commands) {
  const row = level.rows.findIndex((line) => line.includes('*'));
  const start = { row, col: level.rows[row].indexOf('*'), down: 1, right: 1, twists: 0 };
  let robot = { ...start, swept: bit(level.rows, start), commands: '' };
  for (const command of commands) {
    robot = moved(level, robot, command);
    assert.ok(robot, `${commands} bumps`);
  }
  return robot;
}

const isHome = ({ rows }, { row, col }) => rows[row][col] === '*';

function wins(level, robot) {
  if (level.goal === 'mirrored') return isHome(level, robot) && robot.twists % 2 === 1;
  return robot.swept.toString(2).replaceAll('0', '').length === floorOf(level);
}

/** A shortest winning way that begins with `first` and crosses at most `most` twists, or null. */
export function shortest(level, { first = '', most = 8 } = {}) {
  const queue = [after(level, first)];
  const seen = new Set();
  for (const robot of queue) {
    if (wins(level, robot)) return robot.commands;
    for (const command of Object.keys(STEPS)) {
      const next = moved(level, robot, command);
      if (!next || next.twists > most) continue;
      const key = `${next.row} ${next.col} ${level.goal === 'clean' ? next.swept : next.twists}`;
      if (!seen.has(key)) queue.push(next);
      seen.add(key);
    }
  }
  return null;
}

const par = (level, options) => shortest(level, options)?.length ?? null;
const on = (surface, level) => ({ ...level, surface });

function comesHomeUnmirrored(level, commands, twists) {
  const robot = after(level, commands);
  assert.ok(isHome(level, robot));
  assert.equal(robot.twists, twists);
}

function without(level, row, col) {
  const rows = level.rows.with(row, [...level.rows[row]].with(col, '.').join(''));
  return { ...level, rows };
}

/** Each level's par, and a check of its lesson. */
export const LEVELS = {
  'one-lap': { par: 5, teaches: (level) => assert.ok(wins(level, after(level, '>>>>>'))) },
  'other-lane': {
    par: 7,
    teaches(level) {
      assert.equal(after(level, '>>>>>').row, 2);
      assert.equal(moved(level, after(level, '>>>>>'), '^'), null);
      assert.ok(wins(level, after(level, '>>>>>vv')));
    },
  },
  'two-corridors': {
    par: 9,
    teaches(level) {
      assert.equal(par(on('flat', level)), null);
      assert.ok(wins(level, after(level, '>'.repeat(9))));
      comesHomeUnmirrored(level, '>'.repeat(10), 2);
    },
  },
  'from-inside': {
    par: 8,
    teaches(level) {
      assert.equal(level.view, 'eye');
      assert.ok(level.par > level.rows[0].length, 'a straight lap must not do');
    },
  },
  'back-door': { par: 8, teaches: (level) => assert.equal(par(on('mobius', level)), 15) },
  twins: {
    par: 5,
    teaches(level) {
      assert.equal(level.view, 'eye');
      comesHomeUnmirrored(level, '^^^', 0);
    },
  },
  'no-step-wasted': {
    par: 10,
    teaches(level) {
      assert.equal(level.par, floorOf(level) - 1);
      assert.equal(par(on('flat', level)), 14);
    },
  },
  corner: { par: 8, teaches: (level) => comesHomeUnmirrored(level, '^<', 2) },
  alcove: {
    par: 16,
    teaches(level) {
      assert.equal(par(level, { most: 2 }), null);
      assert.equal(par(level, { most: 3 }), level.par);
    },
  },
  'moving-day': {
    par: null,
    teaches(level) {
      comesHomeUnmirrored(level, '>>>v>v>>>>>>>>>^^>', 2);
      const chain = ['2,0', '1,1', '2,2', '2,3', '2,4', '3,5', '4,6'];
      const gaps = chain.map((field) => without(level, ...field.split(',').map(Number)));
      assert.ok(gaps.filter((opened) => par(opened) !== null).length >= 6);
    },
  },
  'spring-cleaning': {
    par: 14,
    teaches(level) {
      const { row, col } = after(level, shortest(level));
      assert.deepEqual([row, col], [3, 0]);
      assert.equal(par(level, { first: '>>^^' }), 16);
    },
  },
  'lumber-room': {
    par: 26,
    teaches(level) {
      assert.ok(level.rows.every((line) => /^\..*\.$/.test(line)));
      assert.equal(par(on('mobius', level)), null);
    },
  },
};

// explore and score, from halftwist/core.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import nearest from '../../examples/robots/nearest.js';
import { explore, FigureError, open, score } from './package.mjs';

const CORRIDOR = { surface: 'flat', room: '*..' };
const MANUAL = readFileSync('docs/robots.md', 'utf8');

async function factsOf(robot, params) {
  const figure = await explore(robot, params);
  const { facts } = figure;
  figure.close();
  return facts;
}

test('explore opens a blind figure of what the robot did, at its end', async () => {
  const figure = await explore(nearest, { surface: 'klein', room: '..#/*..' });
  assert.equal(figure.params.explorer, 'given');
  assert.equal(figure.step, figure.steps);
  assert.deepEqual([figure.facts.status, figure.facts.cleaned], ['stopped', 5]);
});

test('explore and score take an edge word that unrolls, and explore a shift', async () => {
  assert.equal((await factsOf(nearest, { surface: 'aAmm', room: '*#/#.' })).cleaned, 2);
  assert.equal((await factsOf(nearest, { surface: 'torus', shift: 1, room: '*#/#.' })).cleaned, 2);
  assert.equal((await score('doubling', { surface: 'aAbB', rooms: 10 })).cleaned, 10);
  await assert.rejects(score(nearest, { surface: 'aAff' }), /270°/);
  await assert.rejects(score(nearest, { surface: 'aAbB', sides: '5x7' }), { param: 'sides' });
});

test('the bot’s map is the figure’s', async () => {
  let group;
  const robot = (bot) => {
    nearest(bot);
    group = bot.map.group;
  };
  const { shifts, reps, mirrors } = await factsOf(robot, { surface: 'klein', room: '..#/*..' });
  assert.deepEqual(group, { shifts, reps, mirrors });
  assert.equal(shifts.length, 2);
});

test('the sensors and the map answer in the robot’s own directions, with copies', async () => {
  const robot = (bot) => {
    assert.equal(bot.dock(), '1');
    assert.deepEqual([bot.move('v'), bot.move('^'), bot.dock()], [false, true, null]);
    const ask = () => structuredClone([bot.map.at, bot.map.group, bot.map.frontier()]);
    const before = ask();
    bot.map.at.row = 9;
    bot.map.group.reps.length = 0;
    bot.map.frontier()[0].route.push('v');
    assert.deepEqual(ask(), before);
    assert.deepEqual(bot.map.at, { row: -1, col: 0 });
    assert.deepEqual(
      [1, 0, -2].map((row) => bot.map.known(row, 0)),
      ['blocked', 'floor', null],
    );
    const lengths = bot.map.frontier().map(({ route }) => route.length);
    assert.deepEqual(lengths, [1, 1, 1, 2, 2]);
    assert.deepEqual(bot.map.frontier(2), bot.map.frontier().slice(0, 2));
    assert.deepEqual(Reflect.ownKeys(bot), ['move', 'dock', 'map']);
  };
  assert.equal((await factsOf(robot, { ...CORRIDOR, frame: '1' })).commands, 'v^');
});

test('commands are read as people type them, and a bad argument is named', async () => {
  const typed = ['N', ' Up ', 'east', 'r', '↓', 'V', '⬅️', 'W'];
  const { commands } = await factsOf((bot) => typed.map(bot.move), CORRIDOR);
  assert.equal(commands, '^^>>vv<<');
  for (const [robot, message] of [
    [(bot) => bot.move('>>'), /Found “>>”, but move takes one command/],
    [(bot) => bot.move(['>']), /Found a list/],
    [(bot) => bot.move(), /Found undefined/],
    [(bot) => bot.map.known({ row: 0, col: 0 }), /Found an object, but known takes/],
    [(bot) => bot.map.frontier(-1), /Found -1, but frontier takes/],
    [async (bot) => bot.move(await '>'), /cannot be async/],
    [function* () {}, /or a generator/],
    ['thrify', /Found “thrify”, but a robot is/],
  ])
    await assert.rejects(score(robot), message);
});

test('the cut-off holds against a robot that catches it, or keeps its bot', async () => {
  let kept;
  const stubborn = (bot) => {
    kept = bot;
    for (let tries = 0; tries < 5000; tries++) {
      try {
        bot.move('>');
      } catch {}
    }
  };
  assert.equal((await factsOf(stubborn, CORRIDOR)).commands.length, 200 + 50 * 3);
  assert.deepEqual(await score(stubborn, { rooms: 3 }), {
    rooms: 3,
    cleaned: 0,
    cutOff: 3,
    moves: null,
  });
  await assert.rejects(
    score(() => kept.move('<')),
    /an earlier room/,
  );
});

test('a robot’s own error comes through, and scoring works after it', async () => {
  const error = new Error('stuck');
  const thrower = () => {
    throw error;
  };
  await assert.rejects(score(thrower), (thrown) => thrown === error);
  const bottomless = (bot) => [bot.map.frontier(), bottomless(bot)];
  await assert.rejects(score(bottomless), RangeError);
  assert.equal((await score(nearest, { surface: 'flat', rooms: 5 })).cleaned, 5);
});

test('a room of one field is cleaned, and has no moves to count', async () => {
  const marks = await score(() => {}, { sides: 1, rooms: 4 });
  assert.deepEqual(marks, { rooms: 4, cleaned: 4, cutOff: 0, moves: null });
});

test('options are read as people type them, or refused by name', async () => {
  const clean = await score('doubling', { surface: 'mobius', rooms: 5, seed: 1000, sides: '4-6' });
  for (const sides of ['4 – 6', '4 to 6', '4..6 × 4-6', [4, 6]]) {
    const typed = { surface: ' Möbius ', rooms: '5', seed: '1,000', sides, dock: 'Arrow' };
    assert.deepEqual(await score('Doubling', typed), clean);
  }
  const bad = { surface: 'box', rooms: 0, seed: -1, sides: '6-4', dock: 'square', room: '*.' };
  for (const [param, value] of Object.entries(bad)) {
    const named = (error) => error instanceof FigureError && error.param === param;
    await assert.rejects(score(nearest, { [param]: value }), named, param);
  }
});

test('our explorers give the figure’s own commands, and a round dock reads 0', async () => {
  const params = { surface: 'klein', seed: 5, frame: '3m' };
  for (const explorer of ['canny', 'thrifty', 'doubling']) {
    const figure = await open('blind', { ...params, explorer, step: 'end' });
    assert.equal((await factsOf(explorer, params)).commands, figure.facts.commands);
  }
  const readings = new Set();
  await score((bot) => readings.add(bot.dock()), { rooms: 20, dock: 'round' });
  assert.deepEqual([...readings], ['0']);
});

// Never change these figures: people's marks rest on them. tests/floor/bot_test.cpp has them too.
test('a seed deals the same rooms in every release', async () => {
  const { default: glue } = await import(`../../${built()}/web/halftwist-robot.mjs`);
  const code = new WebAssembly.Module(readFileSync('dist/halftwist-robot.wasm'));
  const module = await glue({
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(code, imports)),
  });
  const digest = (seed, ...sides) => {
    let hash = 2166136261;
    for (let index = 0; index < 200; index++) {
      const { room, frame } = module.deal('klein', seed, index, ...sides);
      for (const byte of Buffer.from(`${room} ${frame}\n`)) hash = Math.imul(hash ^ byte, 16777619);
    }
    return hash >>> 0;
  };
  assert.equal(digest('1', 3, 8, 3, 9), 763770957);
  assert.equal(digest('18446744073709551615', 10, 16, 10, 16), 2252826117);
});

function built() {
  return JSON.parse(readFileSync('build/dist.json', 'utf8')).built;
}

test('the manual’s script prints what the manual says', () => {
  const [, script] = /```js\n(import .*?)```/s.exec(MANUAL);
  const output = execFileSync(process.execPath, ['--input-type=module', '-e', script]);
  const promised = [...script.matchAll(/^console\.log.*\/\/ (.*)$/gm)].map(([, line]) => line);
  assert.deepEqual(String(output).trim().split('\n'), promised);
});

test('the manual shows the examples as they are', () => {
  for (const file of ['examples/cpp/robot.cpp', 'examples/robots/nearest.js'])
    assert.ok(MANUAL.includes(readFileSync(file, 'utf8')), file);
});

test('each exercise’s solution meets its target', async () => {
  const rows = [...MANUAL.matchAll(/^\| \[.*?\]\(\.\.\/(.*?)\) \| `(\w+)` \| (\S+) \| (\S+) \|/gm)];
  assert.equal(rows.length, 3);
  for (const [, file, surface, target, reached] of rows) {
    const { cleaned, moves } = await score((await import(`../../${file}`)).default, { surface });
    assert.deepEqual([cleaned, moves.toFixed(2)], [200, reached], file);
    assert.ok(moves <= Number(target), file);
  }
});

test('no essay downloads anything of the robots’', () => {
  const { files } = JSON.parse(readFileSync('build/dist.json', 'utf8'));
  for (const file of [...Object.values(files).flat(), 'dist/core.js'])
    assert.ok(!readFileSync(file, 'utf8').includes('halftwist-robot'), file);
});

// halftwist score, on a folder such as a class would hand in.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, test } from 'node:test';
import nearest from '../../examples/robots/nearest.js';
import { score } from './package.mjs';

const NEAREST = readFileSync('examples/robots/nearest.js', 'utf8');
const cwd = mkdtempSync(join(tmpdir(), 'halftwist-'));
after(() => rmSync(cwd, { recursive: true }));

const halftwist = (...args) =>
  spawnSync(process.execPath, [resolve('dist/cli.js'), 'score', ...args], {
    cwd,
    encoding: 'utf8',
  });

/** Hands in a folder of files, and returns each one's row. */
function marked(files, ...flags) {
  const folder = mkdtempSync(join(cwd, 'class '));
  for (const [name, source] of Object.entries(files))
    writeFileSync(join(folder, `${name}.js`), source);
  const { status, stdout, stderr } = halftwist('--json', folder, '--rooms', '4', ...flags);
  assert.equal(status, 0, stderr);
  return Object.fromEntries(
    JSON.parse(stdout).map((row) => [/(\w+)\.js$/.exec(row.robot)[1], row]),
  );
}

/** A robot whose body is on line 2. */
const doing = (body) => `export default function (bot) {\n${body}\n}`;

function assertFailures(cases, ...flags) {
  const files = Object.entries(cases).map(([name, [source]]) => [name, source]);
  const rows = marked({ ...Object.fromEntries(files), zLast: NEAREST }, ...flags);
  for (const [name, [, message, line]] of Object.entries(cases)) {
    assert.match(rows[name].error?.message ?? '', message, name);
    assert.deepEqual([rows[name].error.line, rows[name].cleaned], [line, null], name);
  }
  assert.equal(rows.zLast.error, null);
}

test('a file scores as its function does, however it was saved', async () => {
  const windows = `\uFEFF${NEAREST.replaceAll('\n', '\r\n')}`;
  const rows = marked({
    plain: NEAREST,
    windows,
    utf16: Buffer.from(windows, 'utf16le'),
    latin1: Buffer.from(`// Möbius\n${NEAREST}`, 'latin1'),
    unexported: `#!/usr/bin/env node\n${NEAREST.replace('export default ', '')}// the end`,
    chatty: NEAREST.replace('bot.move(command)', 'console.log("]", bot.move(command))'),
    homely: `Array.prototype.first = function () { return this[0]; };
      await 0; structuredClone(performance.now()); ${NEAREST.replaceAll('[0]', '.first()')}`,
  });
  const expected = await score(nearest, { rooms: 4 });
  for (const [name, { rooms, cleaned, cutOff, moves }] of Object.entries(rows))
    assert.deepEqual({ rooms, cleaned, cutOff, moves }, expected, name);
  assert.ok(rows.chatty.prints > 20);
});

test('a robot that fails is reported with its line, and the rest go on', () => {
  assertFailures({
    throws: [doing('null.row;'), /^TypeError: Cannot read/, 2],
    string: [doing('throw "stuck";'), /It threw 'stuck'/, 2],
    command: [doing('bot.move("forward");'), /Found “forward”/, 2],
    syntax: [doing('let = = 1;'), /^SyntaxError/, 2],
    recurses: [doing('(function deeper() { bot.map.frontier(); deeper(); })();'), /stack/, 2],
    exits: [doing('process.exit(0);'), /process is not defined/, 2],
    compiles: [doing('bot.move.constructor("return 1")();'), /^EvalError/, 2],
    imports: [`\nimport 'node:fs';\n${NEAREST}`, /cannot import/, 2],
    nothing: ['export const answer = 42;', /no robot/, null],
    waits: [`await new Promise(() => {});\n${NEAREST}`, /ended before/, null],
    async: ['export default async () => {};', /cannot be async/, null],
  });
});

test('so is one that never ends', () => {
  assertFailures(
    {
      spins: [doing('while (true);'), /still running after 1 s/, 2],
      floods: [doing('for (;;) console.log("x".repeat(1000));'), /still running/, 2],
      matches: [doing('/(a+)+b/.test("a".repeat(60));'), /still running/, null],
    },
    '--seconds=1',
  );
});

test('and one that eats memory', () => {
  const hoard = 'for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1));';
  assertFailures({ hoards: [doing(hoard), /more than 512 MB/, 2] }, '--seconds=60');
});

test('one that moves for ever is cut off, even if it catches that or recurses', () => {
  const rows = marked({
    moves: doing('for (;;) bot.move(">");'),
    catches: doing('for (;;) try { do bot.move(">"); while (true) } catch {}'),
    recurses: doing('(function on() { for (const [way] of ["^"]) { bot.move(way); on(); } })();'),
  });
  assert.deepEqual(
    Object.values(rows).map(({ cutOff }) => cutOff),
    [4, 4, 4],
  );
});

test('the table has a row for each robot and surface, and only our words command the terminal', () => {
  writeFileSync(join(cwd, 'a.js'), doing('console.log("\\x1b[2J"); throw new Error("one\\ntwo");'));
  const { status, stdout, stderr } = halftwist(
    'a.js',
    '--surface',
    'Flat, Klein bottle',
    'thrifty',
    'gone.js',
  );
  const lines = stdout.split('\n').map((line) => line.split(/ {2,}/).join('|'));
  assert.deepEqual(lines.slice(0, 3), [
    'robot|surface|rooms|cleaned|cut off|moves',
    'a.js|flat|200|-|-|-|room 0, line 2: Error: one two',
    'a.js|klein|200|-|-|-|room 0, line 2: Error: one two',
  ]);
  assert.match(lines[4], /^thrifty\|klein\|200\|200\|0\|1\.\d\d$/);
  assert.match(lines[5], /^gone\.js.*could not be read/);
  assert.match(stderr, /^a\.js on flat printed: {2}\[2J$/m);
  assert.equal(status, 1);
});

test('a list of surfaces may hold edge words, spaced or not', () => {
  const { stdout } = halftwist('thrifty', '--rooms=3', '--json', '--surface', 'm a m A, abAB aAbB');
  const rows = JSON.parse(stdout).map(({ surface, cleaned }) => `${surface} ${cleaned}`);
  assert.deepEqual(rows, ['mamA 3', 'torus 3', 'aAbB 3']);
});

test('a slip in the command is refused before any robot runs', () => {
  mkdirSync(join(cwd, 'empty'));
  for (const [args, message] of [
    [[], /Name a robot’s file/],
    [['thrifty', '--surface', 'box'], /--surface: .*unrolls/],
    [['thrifty', '--seconds', 'long'], /--seconds: Found “long”/],
    [['thrifty', '--room=5'], /--rooms/],
    [['empty'], /has no \.js/],
  ]) {
    const { status, stdout, stderr } = halftwist(...args);
    assert.deepEqual([status, stdout], [1, '']);
    assert.match(stderr, message);
  }
});

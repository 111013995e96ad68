import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import { figures, open } from './package.mjs';

const ROOM = '..../..#./..*./....';
const folder = mkdtempSync(join(tmpdir(), 'halftwist-'));
after(() => rmSync(folder, { recursive: true }));

/** @param {string[]} args @param {string | Buffer} [input] */
function halftwist(args, input) {
  const options = { input, maxBuffer: 2 ** 26 };
  return spawnSync(process.execPath, ['dist/cli.js', ...args], { ...options, encoding: 'utf8' });
}

/** What a command that must succeed prints. @param {string[]} args */
function printed(...args) {
  const { status, stdout, stderr } = halftwist(args);
  assert.equal(status, 0, stderr);
  return stdout;
}

const facts = (/** @type {string[]} */ ...args) => JSON.parse(printed('facts', ...args));

test('list names every figure, and --json gives the schemas', async () => {
  const schemas = await figures();
  const ids = printed('list')
    .trim()
    .split('\n')
    .map((line) => line.split(' ')[0]);
  assert.deepEqual(
    ids,
    schemas.map(({ id }) => id),
  );
  assert.deepEqual(JSON.parse(printed('list', '--json')), schemas);
});

test('--help has every parameter of the figure, and no parameter hides an option', async () => {
  const flagsIn = (/** @type {string} */ help) => [...(help.match(/(?<=^ {2}--)[a-z-]+/gm) ?? [])];
  const options = flagsIn(printed('--help'));
  const forPages = options.filter((name) => name !== 'height' && name !== 'font');
  for (const { id, params } of await figures()) {
    const names = params.map(({ name }) => name);
    assert.deepEqual(flagsIn(printed('html', id, '--help')), [...names, ...forPages]);
    assert.deepEqual(
      names.filter((name) => options.includes(name)),
      [],
      id,
    );
  }
});

test('facts, svg and link agree with the library', async () => {
  const walk = await open('walk', { surface: 'klein', room: ROOM });
  walk.step = 10;
  const args = ['walk', '--surface', 'klein', `--room=${ROOM}`, '--step', '10'];
  const withSteps = () => ({ step: walk.step, steps: walk.steps, ...walk.facts });
  assert.deepEqual(facts(...args), withSteps());
  assert.equal(printed('link', ...args).trim(), walk.link);
  assert.equal(
    printed('svg', ...args, '--width', '400', '--theme', 'dark').trim(),
    walk.toSVG({ width: 400, theme: 'dark' }).trim(),
  );
  assert.deepEqual(facts('--link', walk.link), withSteps());
  walk.step = walk.steps;
  assert.deepEqual(facts('walk', '--link', walk.link, '--step', 'end'), withSteps());
});

test('facts answers for the last step, and says so', () => {
  const { step, steps, first } = facts('percolation', '--size', '16');
  assert.deepEqual({ step, steps, first }, { step: 256, steps: 256, first: 167 });
  assert.equal(facts('blind').status, 'stopped');
});

test('link runs a job only when asked, and holds nothing that was erased', () => {
  printed('link', 'threshold', '--sizes', '4096', '--trials', '100000');
  const third = printed('link', 'tiling', '--board', '3x20', '--pieces', 'free:5', '--step', '2');
  assert.equal(facts('--link', third).step, 2);
  assert.equal(
    printed('link', 'walk', '--room', '*#/..', '--act', `set room ${ROOM}`),
    printed('link', 'walk', '--room', ROOM),
  );
});

test('an action that replaces what was typed says so, and help gives a default’s rule', () => {
  const { stderr } = halftwist(['link', 'walk', '--room', '*#/..', '--act', 'set surface box']);
  assert.match(stderr, /“Room” no longer fitted/);
  assert.match(printed('facts', 'walk', '--help'), /with\s+a\s+seed\s+a\s+random\s+room/);
});

test('a room comes from a file as Notepad saves it, or from standard input', () => {
  const expected = facts('cover', '--room', ROOM);
  assert.equal(expected.fields, 15);
  const file = join(folder, 'my room.txt');
  writeFileSync(file, `\ufeff${ROOM.replaceAll('/', '\r\n')}\r\n\r\n`);
  assert.deepEqual(facts('cover', '--room', `@${file}`), expected);
  assert.deepEqual(
    JSON.parse(halftwist(['facts', 'cover', '--room', '@-'], ROOM).stdout),
    expected,
  );
});

test('a byte-order mark says how a file or a pipe is encoded', () => {
  const drive = ['link', 'drive', '--commands='];
  const expected = printed(...drive, '--act', '^>v');
  const marked = '\ufeff↑ →\r\n↓\r\n';
  const file = join(folder, 'commands.txt');
  const utf16 = () => Buffer.from(marked, 'utf16le');
  for (const bytes of [Buffer.from(marked), utf16(), utf16().swap16()]) {
    writeFileSync(file, bytes);
    assert.equal(printed(...drive, '--act', `@${file}`), expected);
    assert.equal(halftwist([...drive, '--act', '@-'], bytes).stdout, expected);
  }
});

test('a file may be as long as the limit, and no longer', () => {
  const file = join(folder, 'seed.txt');
  writeFileSync(file, '7'.padEnd(8_000_000));
  assert.equal(
    printed('link', 'walk', '--seed', `@${file}`),
    printed('link', 'walk', '--seed', '7'),
  );
  writeFileSync(file, '7'.padEnd(8_000_001));
  assert.match(
    halftwist(['link', 'walk', '--seed', `@${file}`]).stderr,
    /--seed: .*8,000,000 bytes/,
  );
});

for (const flag of ['--room', '--act', '--link']) {
  test(`${flag} stops reading an endless pipe`, async () => {
    const child = spawn(process.execPath, ['dist/cli.js', 'facts', 'walk', flag, '@-']);
    const endless = new Readable({ read: () => endless.push('....\n'.repeat(10_000)) });
    // The pipe is meant to break.
    endless.pipe(child.stdin).on('error', () => endless.destroy());
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
    assert.match(stderr, new RegExp(`${flag}: Found more than 8,000,000 bytes`));
    assert.equal(status, 1);
  });
}

test('only a value that may be a file’s name is met with a word about @', () => {
  const refusal = (/** @type {string} */ room) =>
    halftwist(['facts', 'walk', '--room', room]).stderr;
  const file = join(folder, 'my plan');
  writeFileSync(file, ROOM);
  assert.ok(refusal(file).includes(`write --room "@${file}"`));
  assert.match(refusal('../.x'), /found “x”/);
  assert.doesNotMatch(refusal('../.x'), /To read a file/);
});

test('a switch may stand alone or take a value', () => {
  const link = (/** @type {string[]} */ ...args) => printed('link', 'walk', ...args, '--step', '1');
  assert.equal(link('--compare'), link('--compare=true'));
  assert.equal(link('--compare', 'false'), link('--compare=false'));
  assert.notEqual(link('--compare'), link('--compare', 'false'));
});

test('--act does what a reader does, in order', () => {
  const drive = ['drive', '--surface', 'flat', '--room', '*../...', '--commands='];
  const { row, col, bumps } = facts(...drive, '--act', '^', '--act', '>', '--act', 'v');
  assert.deepEqual({ row, col, bumps }, { row: 1, col: 1, bumps: 1 });
});

test('a search is run, unless --no-run', () => {
  const puzzle = ['tiling', '--board', '3x20', '--pieces', 'free:5'];
  assert.equal(facts(...puzzle).distinct, 2);
  assert.notEqual(facts(...puzzle, '--no-run').distinct, 2);
});

test('a long run tells its progress on standard error', () => {
  // A clock that leaps makes any run a long one.
  const clock = 'data:text/javascript,let now = 0; performance.now = () => (now += 2000);';
  const args = ['facts', 'threshold', '--sizes', '8', '--trials', '200'];
  const { stdout, stderr } = spawnSync(process.execPath, [
    '--import',
    clock,
    'dist/cli.js',
    ...args,
  ]);
  assert.match(String(stderr), /^(threshold: \d+%\n)+$/);
  assert.equal(JSON.parse(String(stdout)).results[0].trials, 200);
});

/** @type {[string[], RegExp][]} */
const MISTAKES = [
  [['fact', 'walk'], /Did you mean “facts”/],
  [['facts', 'wlak'], /Did you mean “walk”/],
  [['facts'], /Name a figure/],
  [['svg', 'walk', '--surfce', 'flat'], /Did you mean “--surface”/],
  [['svg', 'walk', '--widht=400'], /Did you mean “--width”/],
  [['svg', 'walk', '--room'], /--room needs a value/],
  [['svg', 'walk', '--room', '--step', '3'], /--room needs a value/],
  [['svg', 'walk', '--room', '@missing.txt'], /--room could not read missing\.txt/],
  [['svg', 'walk', '--room', '../.x'], /--room: .*“x”/],
  [['svg', 'walk', '--room', 'room.txt'], /write --room @room\.txt/],
  [['svg', 'walk', '--room', '-'], /write --room @-/],
  [['svg', 'drive', '--act', 'moves.txt'], /--act: .*write --act @moves\.txt/],
  [['svg', 'threshold', '--sizes', 'LICENSE'], /write --sizes @LICENSE/],
  [['svg', '--link', 'link.txt'], /write --link @link\.txt/],
  [['svg', 'walk', '--step', '1.5'], /“1\.5”, but step is/],
  [['svg', 'walk', '--width', 'NaN'], /“NaN”, but width is/],
  [['svg', 'walk', '--width', 'Infinity'], /“Infinity”, but width is/],
  [['svg', 'walk', '--step', '-1'], /“-1”, but step is/],
  [['svg', 'walk', '--width', 'wide'], /“wide”, but width is/],
  [['svg', 'walk', '--theme', 'sepia'], /“sepia”, but theme is/],
  [['html', 'walk', '--controls', 'few'], /“few”, but controls is/],
  [['facts', 'forest', '--lay', '1,5', '1,3'], /“1,3”.*quotes/],
  [['facts', '--link', '1.AAAAAAAA'], /--link: .*damaged/],
  [['facts', 'walk', '--link', '1.AAAAAAAA', '--surface', 'flat'], /A link holds every parameter/],
];
for (const [args, message] of MISTAKES) {
  test(`halftwist ${args.join(' ')} is refused`, () => {
    const { status, stdout, stderr } = halftwist(args);
    assert.match(stderr, message);
    assert.deepEqual({ status, stdout }, { status: 1, stdout: '' });
  });
}

test('link --run holds the results, so that nothing need be run again', () => {
  const link = printed('link', 'ring', '--level', 'blog3', '--run').trim();
  assert.deepEqual(
    facts('--link', link, '--no-run'),
    facts('ring', '--level', 'blog3', '--step', '0'),
  );
  assert.equal(facts('--link', link, '--no-run').verdict, 'solved');
});

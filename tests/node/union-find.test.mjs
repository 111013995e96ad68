// What docs/union-find.md and docs/lesson.html say that the command line prints.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

const MANUAL = readFileSync('docs/union-find.md', 'utf8');
const LESSON = readFileSync('docs/lesson.html', 'utf8');

/** Runs a line as a shell would. @param {string} line */
function run(line) {
  const script = `halftwist() { "${process.execPath}" dist/cli.js "$@"; }; ${line}`;
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' });
}

/** The first group of each match. @param {string} text @param {RegExp} pattern */
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');

/** The cells of each of the manual's rows that begin so. @param {string} start */
const rowsOf = (start) =>
  found(MANUAL, new RegExp(`^\\| (${start}.*) \\|$`, 'gm')).map((row) => row.split(' | '));

test('the example that the manual works by hand is what facts and csv give', () => {
  const [command = ''] = found(MANUAL, /^(halftwist facts .*--lay .*)$/gm);
  const csv = run(command.replace('facts', 'csv')).split('\r\n');
  assert.equal(csv[0], 'step,laid,groups,first,depth,parents,sizes,hops,caption');
  const rows = rowsOf('\\d meets');
  for (const [meeting, , , hops, parents = ''] of rows) {
    const line = csv.findLast((one) => one.includes(`Field ${meeting}.`)) ?? '';
    assert.match(line, new RegExp(`"\\[${parents.replaceAll(' ', ',')}\\]","[^"]*",${hops},`));
  }
  const facts = JSON.parse(run(command));
  assert.equal(rows.length, facts.joins.length);
  assert.ok(MANUAL.includes(`The sizes end as ${facts.sizes.join(' ')}.`));
});

test('the manual’s costs are those that its command gives', () => {
  const [command = ''] = found(MANUAL, /`(halftwist facts hops[^`]*)`/g);
  /** @type {{ results: { size: number, random: number, worst: number }[] }} */
  const { results } = JSON.parse(run(command));
  const rows = rowsOf('(?:Neither|Compression alone|By size alone|Both) ');
  assert.equal(rows.length, 4);
  for (const [kind, row] of rows.entries()) {
    const costs = [16, 64].flatMap((side) => {
      const { random, worst } = results.filter(({ size }) => size === side)[kind];
      return [random, worst].map((hops) => (hops / side ** 2).toFixed(1));
    });
    assert.deepEqual(row.slice(1, 5), costs);
  }
});

test('the lesson’s commands mark its homework', () => {
  const commands = found(LESSON, /<pre>(.*)<\/pre>/g);
  const [forest, percolation] = commands.map((command) => JSON.parse(run(command)));
  assert.deepEqual(found(LESSON, /<dd>(.*)<\/dd>/g), [
    forest.parents.join(' '),
    forest.sizes.join(' '),
    String(forest.hops),
    String(percolation.first),
  ]);
  const [lay] = found(LESSON, /id="homework".* lay="([^"]*)"/g);
  for (const command of commands) assert.ok(command.endsWith(`--lay '${lay}'`));
});

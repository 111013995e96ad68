// The C++ core, used from a project outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, test } from 'node:test';

const OUTPUT =
  'v<^^^<vvv<^^^vvv<>>^^^>vvv>^\none-sided\na mirroring loop\ntwo laps are 14 fields\n';
const scratch = mkdtempSync(join(tmpdir(), 'halftwist-cmake-'));
after(() => rmSync(scratch, { recursive: true }));

const run = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' });
const build = (...args) => run('cmake', '--build', ...args, '-j', `${availableParallelism()}`);

function outputOf(source, program, name, definition) {
  const project = join(scratch, name);
  cpSync(source, project, { recursive: true });
  run('cmake', '-S', project, '-B', join(project, 'build'), definition);
  build(join(project, 'build'));
  return run(join(project, 'build', program));
}

const consumerOutput = (...args) => outputOf('tests/package/consumer', 'consumer', ...args);

test('installed, it is found by find_package, and each header stands alone', () => {
  const prefix = join(scratch, 'prefix');
  run('cmake', '--preset', 'native');
  build('build/native', '--target', 'halftwist_core');
  run('cmake', '--install', 'build/native', '--prefix', prefix);
  assert.equal(consumerOutput('installed', `-DCMAKE_PREFIX_PATH=${prefix}`), OUTPUT);
  // The same robot scores the same in script: see tests/node/robot.test.mjs.
  assert.equal(
    outputOf('examples/cpp', 'robot', 'example', `-DCMAKE_PREFIX_PATH=${prefix}`),
    '121 cleaned, 79 cut off\n',
  );

  const include = join(prefix, 'include');
  const headers = readdirSync(include, { recursive: true }).filter((name) => name.endsWith('.h'));
  const manual = readFileSync('docs/cpp.md', 'utf8');
  for (const header of headers) {
    assert.ok(manual.includes(header.replace('halftwist/', '')), `docs/cpp.md lists ${header}`);
    run('c++', '-std=c++20', '-fsyntax-only', '-w', `-I${include}`, '-xc++', join(include, header));
  }
});

test('it works through FetchContent', () => {
  assert.equal(consumerOutput('fetched', `-DHALFTWIST_SOURCE=${process.cwd()}`), OUTPUT);
});

test('the manual shows the program that is built here', () => {
  const program = readFileSync('tests/package/consumer/main.cpp', 'utf8');
  assert.ok(readFileSync('docs/cpp.md', 'utf8').includes(program));
});

// What the set-up prints, in a log and on a terminal.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';

/** Runs a stage whose program is the given script. Its timer ticks as fast as it can. */
function staged(script, { terminal = false } = {}) {
  const main = `
    import { stage } from './scripts/lib/progress.mjs';
    const every = setInterval;
    globalThis.setInterval = (tick) => every(tick, 1);
    Object.assign(process.stdout, { isTTY: ${terminal}, moveCursor() {}, clearLine() {} });
    await stage('Compiling', async (run) => {
      await run(process.execPath, ['-e', ${JSON.stringify(script)}]);
      await new Promise((ticked) => setTimeout(ticked, 20));
    });`;
  return spawnSync(process.execPath, ['--input-type=module', '-e', main], { encoding: 'utf8' });
}

for (const [tool, mark] of Object.entries({ Make: '[ 60%]', Ninja: '[180/300]' })) {
  const script = `console.log('${mark} Building'); console.error('chatter')`;

  test(`a log gets the progress of ${tool} once, and nothing else`, () => {
    const { status, stdout, stderr } = staged(script);
    assert.deepEqual([status, stdout, stderr], [0, '▸ Compiling\n  60%\n', '']);
  });

  test(`a terminal follows the progress of ${tool} to its end`, () => {
    assert.match(
      staged(script, { terminal: true }).stdout,
      /60%, \d+ s\n▸ Compiling: 100%, \d+ s\n$/,
    );
  });
}

test('a failure prints all that the program said, however long, and then the step', () => {
  const { status, stderr } = staged(
    "for (let i = 0; i < 20000; i++) console.log('error', i); process.exitCode = 2",
  );
  assert.equal(status, 1);
  assert.match(stderr, /^error 0\n.*\nerror 19999\nThis step failed: /s);
});

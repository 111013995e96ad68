// The same seed gives the same facts natively and in wasm.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { figures, open } from './package.mjs';

const PROGRAM = 'build/native/tests/native_facts';
/** Keeps the experiments short. @type {Record<string, string>} */
const SMALL = { sizes: '8,3x6,70', trials: '40', rooms: '6' };

for (const { id, params } of await figures()) {
  const names = params.map(({ name }) => name);
  if (!names.includes('seed')) continue;
  test(id, async () => {
    for (const seed of ['1', '18446744073709551615']) {
      const given = [
        ['seed', seed],
        ...Object.entries(SMALL).filter(([name]) => names.includes(name)),
      ];
      const figure = await open(id, Object.fromEntries(given));
      await figure.run();
      figure.step = figure.steps;
      const native = execFileSync(PROGRAM, [id, ...given.flat()], { encoding: 'utf8' });
      assert.deepEqual(figure.facts, JSON.parse(native));
      figure.close();
    }
  });
}

// The canny explorer gives the same commands natively and in wasm.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { open } from './package.mjs';

const PROGRAM = 'build/native/tests/native_facts';

/**
 * @param {number} rows
 * @param {number} cols
 */
function furnished(rows, cols) {
  const line = (/** @type {number} */ row) =>
    Array.from({ length: cols }, (_, col) => {
      if (row === 1 && col === 1) return '*';
      return (row * row + 3 * col * col + row * col) % 7 === 3 ? '#' : '.';
    }).join('');
  return Array.from({ length: rows }, (_, row) => line(row)).join('/');
}

for (const surface of ['flat', 'cylinder', 'torus', 'mobius', 'klein', 'projective']) {
  test(surface, async () => {
    // In the last, it hands over to thrifty.
    for (const room of [furnished(5, 7), furnished(13, 11), furnished(19, 22)]) {
      const given = { explorer: 'canny', surface, room };
      const figure = await open('blind', given);
      figure.step = figure.steps;
      const words = ['blind', ...Object.entries(given).flat()];
      const native = JSON.parse(execFileSync(PROGRAM, words, { encoding: 'utf8' }));
      assert.equal(native.status, 'stopped');
      assert.deepEqual(figure.facts, native);
      figure.close();
    }
  });
}

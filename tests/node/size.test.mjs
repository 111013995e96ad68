import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

/** In kB gzipped: script, wasm and font together. */
const BUDGETS = { 'index.html': 380, 'ring.html': 380, 'polyforms.html': 380 };
const { essays } = JSON.parse(readFileSync('build/dist.json', 'utf8'));

for (const [essay, budget] of Object.entries(BUDGETS)) {
  test(`${essay} downloads at most ${budget} kB`, () => {
    assert.ok(essays[essay] <= budget, `${essays[essay]} kB gzipped`);
  });
}

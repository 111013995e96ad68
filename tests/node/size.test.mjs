import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

/** In kB gzipped: the script, wasm and font that an essay loads to show, cue and run its figures. */
const BUDGETS = { 'index.html': 470, 'atlas.html': 360, 'ring.html': 300, 'polyforms.html': 400 };
const FIRST_POSTER = 80;
const { essays, posters } = JSON.parse(readFileSync('build/dist.json', 'utf8'));

for (const [essay, budget] of Object.entries(BUDGETS)) {
  test(`${essay} downloads at most ${budget} kB`, () => {
    assert.ok(essays[essay] <= budget, `${essays[essay]} kB gzipped`);
  });

  test(`the first poster of ${essay} is at most ${FIRST_POSTER} kB`, () => {
    assert.ok(posters[essay].first <= FIRST_POSTER, `${posters[essay].first} kB gzipped`);
  });
}

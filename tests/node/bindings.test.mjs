import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

/** Their order depends on how the module was linked. @param {string} file */
const linesOf = (file) => readFileSync(file, 'utf8').split('\n').sort();

// The copy is committed so that types can be checked without a build.
test("the script's types for the module are those that Emscripten wrote", () => {
  const { built } = JSON.parse(readFileSync('build/dist.json', 'utf8'));
  const [written, copy] = [`${built}/web/bindings.d.ts`, 'web/js/core/bindings.d.ts'];
  const stale = `Run: cp ${written} ${copy}`;
  assert.deepEqual(linesOf(copy), linesOf(written), stale);
});

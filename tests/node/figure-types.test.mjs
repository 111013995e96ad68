import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';

const PROGRAM = `
import { type Figure, open } from 'halftwist/core';

const walk = await open('walk', { surface: 'klein', compare: true, step: 'end' });
walk.facts.firstWrong satisfies number | null;
// @ts-expect-error: it may be null
walk.facts.firstWrong satisfies number;
// @ts-expect-error: a fact of another figure
walk.facts.clusters;
// @ts-expect-error: a misspelt parameter
await open('walk', { surfac: 'klein' });

await open('walk', walk.params);
const chosenLater: Figure = await open(String(Math.random()), { anything: 1 });
[walk, chosenLater].map((figure: Figure) => figure.facts.whatever);
`;

test('open() knows the parameters and facts of a figure that it is given by name', (t) => {
  const folder = mkdtempSync('build/types-');
  t.after(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/program.ts`, PROGRAM);
  const project = {
    extends: '../../tsconfig.json',
    include: ['program.ts', '../../web/js/generated.d.ts'],
  };
  writeFileSync(`${folder}/tsconfig.json`, JSON.stringify(project));
  const { status, stdout } = spawnSync('node_modules/.bin/tsc', ['-p', folder], {
    encoding: 'utf8',
  });
  assert.equal(status, 0, stdout);
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures, open, openLink } from './package.mjs';

test("every figure's name and link lead to its own module, however they are spaced", async () => {
  for (const { id } of await figures()) {
    const { link } = await open(`\u200B ${id.toUpperCase()}\n`);
    const wrapped = `https://example.org/v1.2/#${link.slice(0, 4)}%0A \u200B${link.slice(4)}`;
    assert.equal((await openLink(wrapped)).link, link, id);
  }
});

test('the jobs of two subjects run side by side', async () => {
  const threshold = await open('threshold', { sizes: 8, trials: 200 });
  const tiling = await open('tiling');
  await Promise.all([threshold.run(), tiling.run()]);
  assert.equal(threshold.facts.results[0].trials, 200);
  const alone = await open('tiling');
  await alone.run({ workers: 0 });
  assert.deepEqual(tiling.facts, alone.facts);
});

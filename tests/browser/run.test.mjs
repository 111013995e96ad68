// A figure with `run` does not have to be seen before it is printed.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../node/package.mjs';
import { read, until, visit } from './harness.mjs';

test('a figure with run on a later slide has results when it is printed', async (t) => {
  const params = { sizes: '16,128', trials: '600' };
  const deck = `<style>@media screen { section { display: none } }</style>
    <section><half-twist figure="threshold" sizes="${params.sizes}" trials="${params.trials}" run></half-twist></section>`;
  const { page, figure } = await visit(t, deck, { wait: false });
  // Asking for `ready` would start it, so a figure elsewhere tells when the download is over.
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.endsWith('.wasm')),
  );
  await page.evaluate(async () => {
    await document.createElement('half-twist').ready;
    const later = document.querySelector('half-twist');
    addEventListener('beforeprint', () => Object.assign(window, { printed: later.caption }));
  });
  assert.equal(await read(figure, 'figureId'), undefined);
  await page.pdf();
  assert.match(await page.evaluate('window.printed'), /^(?!Ready to run).*\d/);

  const twin = await open('threshold', params);
  await twin.run();
  await until(async () => (await read(figure, 'caption')) === twin.caption);
  assert.deepEqual(await read(figure, 'facts'), twin.facts);
});

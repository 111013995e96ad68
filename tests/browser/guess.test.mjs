// Be the blind robot: a round, played as a reader would play it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { visit } from './harness.mjs';

const TAG = '<half-twist figure="guess"></half-twist>';
const SURFACE = /it is a|Möbius strip:/i;

test('a round is played from the keyboard on a phone, and tells nothing until it ends', async (t) => {
  const { page, figure } = await visit(t, TAG, {
    reducedMotion: 'reduce',
    viewport: { width: 360, height: 720 },
  });
  const button = (/** @type {string} */ name) => figure.getByRole('button', { name, exact: true });
  const fitsPhone = async () => assert.ok(((await figure.boundingBox())?.height ?? 1e3) <= 576);

  await fitsPhone();
  await button('Drive right').click();
  await figure.getByText('Command 1 was →').first().waitFor();
  assert.doesNotMatch(await figure.ariaSnapshot(), SURFACE);
  await fitsPhone();

  await button('Answer…').press('Enter');
  await button('Give up').waitFor();
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await figure.getByText('Right, by a guess.').first().waitFor();
  assert.match(await figure.ariaSnapshot(), SURFACE);
  await fitsPhone();

  await button('New room').click();
  await figure.getByText('You are the blind robot.').first().waitFor();
  const modules = await page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /[\w-]+\.wasm/.exec(name) ?? []),
  );
  assert.deepEqual(modules, ['halftwist-play.wasm']);
});

// What a computation has found outlives a move of the element, and a fault in the module.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').Locator} Locator */

const FIGURES = `
  <half-twist figure="ring" level="blog3"></half-twist>
  <half-twist figure="tiling"></half-twist>
  <half-twist figure="threshold" sizes="16,32" trials="10000000"></half-twist>`;

/** Solves the ring, finds one tiling, and stops the trials. @param {import('node:test').TestContext} t */
async function visitWithResults(t) {
  const { page } = await visit(t, FIGURES, {
    viewport: { width: 900, height: 2000 },
    reducedMotion: 'reduce',
  });
  const figures = await page.locator('half-twist').all();
  const [ring, tiling, threshold] = figures;
  await ring.getByRole('button', { name: 'Solve', exact: true }).click();
  await until(async () => (await read(ring, 'facts')).verdict === 'solved');
  await tiling.getByRole('button', { name: 'Find one' }).click();
  await until(async () => (await read(tiling, 'facts')).status === 'found');
  await threshold.getByRole('button', { name: 'Run', exact: true }).click();
  await until(async () => (await read(threshold, 'caption')).includes('so far'));
  await threshold.getByRole('button', { name: 'Stop' }).click();
  // The slices that were under way still arrive.
  await until(async () => {
    const link = await read(threshold, 'link');
    await page.waitForTimeout(500);
    return link === (await read(threshold, 'link'));
  });
  return { page, figures, threshold };
}

/** @param {Locator[]} figures */
async function shown(figures) {
  const keys = /** @type {const} */ (['link', 'facts', 'caption', 'steps']);
  const all = () => Promise.all(figures.flatMap((one) => keys.map((key) => read(one, key))));
  await until(() => all().catch(() => false));
  return all();
}

test('results outlive a move, and Continue goes on from them', async (t) => {
  const { page, figures, threshold } = await visitWithResults(t);
  const before = await shown(figures);
  await page.evaluate(async () => {
    const elements = [...document.querySelectorAll('half-twist')];
    for (const element of elements) element.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(...elements);
    await Promise.all(elements.map((element) => element.ready));
  });
  assert.deepEqual(await shown(figures), before);

  const trials = async () => parseInt((await read(threshold, 'caption')).replace(/,/g, ''), 10);
  const stoppedAt = await trials();
  await threshold.getByRole('button', { name: 'Continue' }).click();
  await until(async () => {
    const now = await trials();
    assert.ok(now >= stoppedAt);
    return now > stoppedAt;
  });
});

test('results outlive a trap', async (t) => {
  const { page, figures } = await visitWithResults(t);
  const before = await shown(figures);
  await page.evaluate(() => {
    const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElementsInstanced = () => {
      WebGL2RenderingContext.prototype.drawElementsInstanced = drawElementsInstanced;
      throw new WebAssembly.RuntimeError('unreachable');
    };
    document.body.insertAdjacentHTML('afterbegin', '<half-twist figure="walk"></half-twist>');
  });
  await page.getByRole('alert').getByText('restarted').first().waitFor();
  assert.deepEqual(await shown((await page.locator('half-twist').all()).slice(1)), before);
});

test('the tag of a stopped run opens with its trials', async (t) => {
  const { page, threshold } = await visitWithResults(t);
  await threshold.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('dialog').getByText('Tag', { exact: true }).click();
  const tag = await page.getByRole('dialog').getByRole('textbox', { name: 'Tag' }).inputValue();
  const { figure } = await visit(t, tag.slice(tag.indexOf('<half-twist')));
  assert.deepEqual(await shown([figure]), await shown([threshold]));
});

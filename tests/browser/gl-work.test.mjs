// What frames ask of GL, by count and never by the clock.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { countingWork, mostOf, workOfPlaying } from './gl-work.mjs';
import { frames, until, visit } from './harness.mjs';

/** @typedef {import('playwright-core').Page} Page */

const options = { before: countingWork, viewport: { width: 640, height: 700 } };

/** @param {string} attributes */
const walk = (attributes) => `<half-twist figure="walk" ${attributes}></half-twist>`;

/** The Work of the frames since this was last asked. @param {Page} page @returns {Promise<import('./gl-work.mjs').Work[]>} */
async function recentWork(page) {
  await frames(page);
  return page.evaluate(() => Reflect.get(globalThis, 'glWork').splice(0));
}

test('a frame of any view takes at most 40 draw calls', async (t) => {
  const { page, figure } = await visit(t, walk(''), { ...options, reducedMotion: 'reduce' });
  for (const view of ['plane', 'robot', 'eye', '3d', 'map']) {
    await figure.evaluate((element, name) => element.setAttribute('view', name), view);
    await recentWork(page);
    const draws = mostOf(await workOfPlaying(page, 4), 'draws');
    assert.ok(draws <= 40, `${view} takes ${draws}`);
  }
});

test('a hall of mirrors takes at most 40 draw calls', async (t) => {
  const { page, figure } = await visit(t, walk('surface="mmmm"'), {
    ...options,
    reducedMotion: 'reduce',
  });
  for (const view of ['plane', 'robot', 'eye']) {
    await figure.evaluate((element, name) => element.setAttribute('view', name), view);
    await recentWork(page);
    const draws = mostOf(await workOfPlaying(page, 4), 'draws');
    assert.ok(draws <= 40, `${view} takes ${draws}`);
  }
});

test('two solids play side by side on the meshes that GL has, and then draw nothing', async (t) => {
  const { page } = await visit(
    t,
    `<div style="display: grid; grid-template-columns: 3fr 2fr">
      ${walk('view="3d"')}${walk('view="3d" surface="torus"')}</div>`,
    options,
  );
  assert.ok(mostOf(await recentWork(page), 'meshBytes') > 10_000);
  const playing = await workOfPlaying(page, 8);
  assert.equal(mostOf(playing, 'meshBytes'), 0);
  assert.ok(mostOf(playing, 'draws') <= 40);

  // The move under way ends, and is drawn once more at full quality.
  await until(async () => (await recentWork(page)).length === 0);
  assert.deepEqual(await recentWork(page), []);
});

test('turning a solid sends no mesh and draws no face, and a move sends no mesh', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="drive" view="3d"></half-twist>', {
    ...options,
    reducedMotion: 'reduce',
  });
  /** @param {string} action */
  const workOf = async (action) => {
    await recentWork(page);
    await figure.evaluate(
      (element, text) => /** @type {import('./harness.mjs').HalfTwist} */ (element).act(text),
      action,
    );
    return recentWork(page);
  };
  const turned = await workOf('set yaw 40');
  assert.equal(mostOf(turned, 'meshBytes'), 0);
  assert.equal(mostOf(turned, 'faces'), 0);
  assert.equal(mostOf(turned, 'storage'), 0);

  const moved = await workOf('set commands >');
  assert.equal(mostOf(moved, 'meshBytes'), 0);
  assert.ok(mostOf(moved, 'faces') > 0);
});

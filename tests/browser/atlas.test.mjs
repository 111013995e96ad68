// atlas.html: one room in every figure, and the ways out of a pattern.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { read, server, until, visit } from './harness.mjs';

async function visitAtlas(t, options) {
  const { page } = await visit(t, '', { reducedMotion: 'reduce', ...options });
  await page.goto(`${server.origin}/atlas.html`);
  return page;
}

/** The different drawings that the essay's figures have. */
const drawings = (page) =>
  page.locator('main half-twist').evaluateAll(async (figures) => {
    await Promise.all(figures.map((figure) => figure.ready));
    return [...new Set(figures.map(({ params }) => `${params.room} ${params.commands}`))];
  });

const modules = (page) =>
  page.evaluate(() =>
    performance.getEntriesByType('resource').flatMap(({ name }) => /\w+\.wasm/.exec(name) ?? []),
  );

test('every figure follows the one room, through a cue, an Undo and a reload', async (t) => {
  const page = await visitAtlas(t);
  const [first] = await drawings(page);
  const allHave = (check) =>
    until(async () => {
      const found = await drawings(page);
      return found.length === 1 && check(found[0]);
    });
  const spread = page.locator('#atlas-figure');
  await spread.scrollIntoViewIfNeeded();
  for (const key of ['ArrowRight', 'Enter']) await spread.getByRole('application').press(key);
  await allHave((drawing) => drawing !== first);
  const [painted] = await drawings(page);

  await page.getByRole('button', { name: 'lace', exact: true }).click();
  await allHave((drawing) => !drawing.includes('#'));
  await spread.getByRole('button', { name: 'Undo' }).click();
  await allHave((drawing) => drawing === painted);

  await page.getByRole('button', { name: 'Four mirrors' }).click();
  await until(async () => (await read(page.locator('#wallpaper-figure'), 'facts')).name === 'pmm');
  assert.deepEqual(await drawings(page), [painted]);
  await page.reload();
  assert.deepEqual(await drawings(page), [painted]);
});

test('a pattern is saved alone, walked in and learnt, and only a visit loads the floor', async (t) => {
  const page = await visitAtlas(t);
  await page.getByRole('button', { name: 'Glue neighbours in pairs' }).click();
  const ways = page.locator('figure:has(#wallpaper-figure)').getByRole('group', { name: '442 p4' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    ways.getByRole('button', { name: 'Save SVG' }).click(),
  ]);
  assert.equal(download.suggestedFilename(), 'p4-aAbB.svg');
  const svg = readFileSync(await download.path(), 'utf8');
  assert.ok(svg.includes('<use') && !svg.includes('<text'));
  const { room, view } = await read(page.locator('#wallpaper-figure'), 'params');
  assert.equal(view, 'large');
  assert.deepEqual(await modules(page), ['play.wasm']);

  const walk = ways.getByRole('button', { name: 'Walk in it' });
  await walk.press('Enter');
  const visited = page.locator('dialog half-twist');
  await until(() => visited.evaluate((figure) => figure.matches(':focus')));
  const { params, steps } = await visited.evaluate(({ params, steps }) => ({ params, steps }));
  assert.deepEqual([params.surface, params.view, params.room], ['aAbB', 'eye', room]);
  await page.keyboard.press('ArrowLeft');
  await until(async () => (await read(visited, 'steps')) === steps + 1);

  await page.getByRole('dialog').getByRole('button', { name: 'Robot learns it' }).click();
  const learnt = await visited.evaluate(async (figure) => {
    await figure.cue('step end');
    return figure.facts.group.signature;
  });
  assert.equal(learnt, '442');
  await page.getByRole('button', { name: 'Close', exact: true }).click();
  await until(() => walk.evaluate((button) => button.matches(':focus')));
});

for (const [colorScheme, width] of [
  ['light', 360],
  ['dark', 1280],
]) {
  test(`${colorScheme} and ${width} px wide, axe finds nothing in the atlas`, async (t) => {
    const page = await visitAtlas(t, { colorScheme, viewport: { width, height: 720 } });
    await drawings(page);
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      [],
    );
  });
}

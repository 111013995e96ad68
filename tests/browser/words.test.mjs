// The figures about words, played as a reader would.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, pixels, read, until, visit } from './harness.mjs';

const ALARM = 0xc01f3a;

/** @param {import('./harness.mjs').Locator} figure @param {string} name */
const fact = async (figure, name) => (await read(figure, 'facts'))[name];

/** @param {import('./harness.mjs').Page} page @param {string} name */
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

test('words merges its classes as symmetries are switched on', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="words" length="4"></half-twist>');
  assert.equal(await fact(figure, 'count'), 16);
  await page.getByLabel('Reverse', { exact: true }).click();
  assert.equal(await fact(figure, 'count'), 10);
  await page.getByLabel('Invert', { exact: true }).click();
  assert.equal(await fact(figure, 'count'), 6);
  await page.getByRole('slider', { name: 'Length' }).press('End');
  await until(async () => (await fact(figure, 'count')) === 16512);
});

test('a de Bruijn ring is typed, with a slip on the way', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="debruijn" length="3"></half-twist>',
    {
      reducedMotion: 'reduce',
    },
  );
  const stage = page.getByRole('application');
  for (const key of '0000') await stage.press(key);
  await frames(page);
  assert.equal(await fact(figure, 'repeat'), '000');
  assert.ok((await pixels(stage)).count(ALARM) > 100);

  for (const letter of '10111') await press(page, `Add ${letter}`);
  assert.equal(await fact(figure, 'solved'), true);
  await page
    .getByRole('status')
    .getByText(/^Solved/)
    .waitFor();
});

test('Problem 30 is solved, browsed and played to its end', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="debruijn" length="5" same="invert"></half-twist>',
  );
  await press(page, 'Solve');
  await until(async () => (await fact(figure, 'counted')) === 32);
  const first = await fact(figure, 'solution');
  await press(page, 'Another');
  assert.notEqual(await fact(figure, 'solution'), first);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await page.getByRole('status').getByText('The solver’s solution 2.').waitFor();
  assert.equal(await fact(figure, 'solved'), false);
  await press(page, 'Clear');
  await until(async () => (await fact(figure, 'solution')) === null);
});

test('a Gray code is begun with the keys, and finished by the solver', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="gray"></half-twist>');
  for (const key of '434') await page.getByRole('application').press(key);
  await press(page, 'Solve');
  await until(async () => (await fact(figure, 'solutions')) === 2688);
  assert.match(String(await fact(figure, 'solution')), /^0000 0001 0011 0010 /);
});

test('sticks are dragged from star to star, and solved', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="sticks" stars="2"></half-twist>');
  const stage = page.getByRole('application');
  const box = await stage.boundingBox();
  assert.ok(box);
  assert.ok((await pixels(stage)).count(ALARM) > 100);

  // From the left star's top stick to the right star's bottom one.
  await page.mouse.move(box.x + 0.25 * box.width, box.y + 0.29 * box.height);
  await page.mouse.down();
  await page.mouse.move(box.x + 0.75 * box.width, box.y + 0.66 * box.height, { steps: 4 });
  await page.mouse.up();
  assert.deepEqual(await fact(figure, 'onesAtPoints'), [4, 2]);

  await press(page, 'Solve');
  await frames(page);
  assert.equal(await fact(figure, 'solved'), true);
  assert.equal((await pixels(stage)).count(ALARM), 0);
});

test('a search in a worker finds a pair of dice, which is kept', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="dice"></half-twist>');
  await press(page, 'Clear');
  assert.equal(await fact(figure, 'misplaced'), 36);
  await press(page, 'Search');
  await until(async () => (await fact(figure, 'verdict')) === 'solved');
  assert.equal(await fact(figure, 'solved'), false);
  await press(page, 'Keep');
  assert.equal((await read(figure, 'params')).first, await fact(figure, 'first'));
  assert.equal(await fact(figure, 'solved'), true);
});

// The blind robot under a reader's commands, and under those that a tag stores.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, visit } from './harness.mjs';

test('a reader drives the blind robot with the pad and the arrow keys', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="blind" commands="R"></half-twist>');
  await page.getByRole('button', { name: 'Drive up' }).click();
  await page.getByRole('application').press('ArrowLeft');
  assert.equal((await read(figure, 'facts')).commands, '>^<');
  assert.match(await read(figure, 'caption'), /That leaves 12 dirty fields/);
  await page.getByRole('button', { name: 'Reset' }).click();
  assert.equal(await read(figure, 'steps'), 0);
});

test('a tag replays its stored run until the room is edited, and again after Undo', async (t) => {
  const { figure } = await visit(
    t,
    '<half-twist figure="blind" chosen="MUVJurBdwEplFUc8MzqmZgA" step="end"></half-twist>',
  );
  const dithers = async () => (await read(figure, 'facts')).commands.startsWith('><><');
  assert.ok(await dithers());
  await figure.evaluate((element) => element.act('furnish 0,0'));
  assert.ok(!(await dithers()));
  await figure.evaluate((element) => element.act('undo'));
  assert.ok(await dithers());
  assert.equal((await read(figure, 'params')).explorer, 'canny');
});

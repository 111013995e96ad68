// A figure's keys work wherever in it the focus is, and leave each control its own.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CORNERS, cornersIn } from './corners.mjs';
import { read, server, until, visit } from './harness.mjs';

const DRIVE = '<half-twist figure="drive"></half-twist>';
const CALM = /** @type {const} */ ({ reducedMotion: 'reduce' });

/** @param {import('./harness.mjs').Locator} figure */
const commands = async (figure) => (await read(figure, 'params')).commands;

test('after a button the arrows drive, and Ctrl+Z undoes', async (t) => {
  const { page, figure } = await visit(t, DRIVE, CALM);
  await page.getByRole('button', { name: 'Drive right' }).click();
  for (const [key, expected] of /** @type {const} */ ([
    ['ArrowUp', '>^'],
    ['Control+z', '>'],
    ['Control+Shift+Z', '>^'],
    ['Meta+z', '>'],
    ['Control+y', '>^'],
    ['Alt+ArrowUp', '>^'],
    ['Enter', '>^>'],
    [' ', '>^>>'],
  ])) {
    await page.keyboard.press(key);
    assert.equal(await commands(figure), expected, key);
  }
});

test('a slider, a menu, a text field and the Share dialog keep their keys', async (t) => {
  const { page, figure } = await visit(t, DRIVE.replace('>', ' commands="RRR">'), CALM);
  await page.getByRole('slider').first().press('ArrowLeft');
  assert.equal(await read(figure, 'step'), 2);

  await page.getByRole('button', { name: 'More' }).click();
  const { surface } = await read(figure, 'params');
  await page.getByRole('combobox', { name: 'Surface' }).press('ArrowDown');
  const chosen = await read(figure, 'params');
  assert.notEqual(chosen.surface, surface);
  assert.equal(chosen.commands, '>>>');

  for (const key of ['ArrowLeft', 'Control+z'])
    await page.getByRole('textbox', { name: 'Commands' }).press(key);
  await page.getByRole('button', { name: 'Share' }).click();
  for (const key of ['ArrowUp', 'Control+z'])
    await page.getByRole('dialog').getByRole('button').first().press(key);
  assert.deepEqual(await read(figure, 'params'), chosen);
});

test('the keys outlive a button that goes away', async (t) => {
  const tag = '<half-twist figure="ring" level="1" moves="e4"></half-twist>';
  const { page, figure } = await visit(t, tag, CALM);
  const next = page.getByRole('button', { name: 'Next level' });
  await next.click();
  await next.waitFor({ state: 'detached' });
  await page.keyboard.press('6');
  assert.equal((await read(figure, 'facts')).word, 'e6');
});

test('an arrow on a button brings out the cursor, and Enter then acts there', async (t) => {
  const { page, figure } = await visit(t, CORNERS, CALM);
  await page.getByRole('button', { name: 'Step forward' }).click();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  assert.match(String((await read(figure, 'params')).room), /^\.+#\//);
});

test('in drive a click that gives the focus edits nothing, but a drag does', async (t) => {
  const { page, figure } = await visit(t, CORNERS.replace('walk', 'drive'), CALM);
  const room = async () => String((await read(figure, 'params')).room);
  const before = await room();
  const [[x, y] = [0, 0], [right] = [0, 0]] = cornersIn(await page.screenshot());
  await page.mouse.click(x, y);
  assert.equal(await room(), before);
  await page.mouse.click(x, y);
  assert.match(await room(), /^\.+#\//);

  await page.getByRole('heading').click();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(right, y, { steps: 3 });
  await page.mouse.up();
  assert.match(await room(), /^#+\//);
  await page.keyboard.press('ArrowDown');
  assert.equal(await commands(figure), 'v');
});

test('after an essay’s cue the arrows drive', async (t) => {
  const { page } = await visit(t, '', CALM);
  await page.goto(`${server.origin}/index.html`);
  const figure = page.locator('#map-figure');
  await page.getByText('Where will → take it now?').click();
  await page.getByRole('button', { name: 'Up the map' }).click();
  await until(async () => (await read(figure, 'figureId')) && (await read(figure, 'steps')) === 8);
  await page.keyboard.press('ArrowDown');
  assert.equal(await commands(figure), '^^^^^^^>v');
});

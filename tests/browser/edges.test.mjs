// Gluing a room's edges by mouse, finger and keys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, read, until, visit } from './harness.mjs';

const TAG = `<half-twist figure="walk" surface="flat" room="*../.../..." edges></half-twist>
  <div style="height: 2000px"></div>`;

test('a room is glued by mouse, finger, keys and its edge word', async (t) => {
  const { page, figure } = await visit(t, TAG, {
    viewport: { width: 360, height: 720 },
    hasTouch: true,
    reducedMotion: 'reduce',
  });
  /** @param {string} surface */
  const becomes = async (surface) => {
    await until(async () => (await read(figure, 'params')).surface === surface);
    await frames(page);
  };
  /** @param {string[]} keys */
  const press = async (...keys) => {
    for (const key of keys) {
      await page.keyboard.press(key);
      await frames(page, 2);
    }
  };
  const picture = page.getByRole('application');
  const box = await picture.boundingBox();
  assert.ok(box);

  // The top edge's band is the first thing under the top of the picture.
  const top = { x: box.x + box.width / 2, y: box.y + 24 };
  const letter = { x: top.x - 44, y: top.y };
  await page.mouse.click(top.x, top.y);
  await becomes('mwww');
  await page.touchscreen.tap(letter.x, letter.y);
  await becomes('fwww');

  // A finger on the letter drags it, even straight down, and the page stays still.
  const screen = await page.context().newCDPSession(page);
  for (let i = 0; i <= 4; i++) {
    await screen.send('Input.dispatchTouchEvent', {
      type: i === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: letter.x + 11 * i, y: letter.y + 60 * i }],
    });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await becomes('awAw');
  assert.equal(await page.evaluate(() => scrollY), 0);

  await picture.focus();
  await press('Enter', 'ArrowRight', 'Enter');
  await becomes('awaw');
  await page.getByText('crossing here mirrors the robot').waitFor({ state: 'attached' });

  await page.getByRole('button', { name: 'More' }).click();
  const word = page.getByRole('textbox', { name: 'Edge word' });
  assert.equal(await word.inputValue(), 'awaw');
  await word.fill('a A b B');
  await word.press('Enter');
  await becomes('aAbB');

  // A named surface shows its word too.
  await word.blur();
  await page.getByRole('combobox', { name: 'Surface' }).selectOption('torus');
  await becomes('torus');
  assert.equal(await word.inputValue(), 'abAB');
});

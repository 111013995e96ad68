// The robot's own views, and endless driving, in a page.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, until, visit } from './harness.mjs';

test('behind the robot, the up arrow drives ahead and over the twist', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="drive" room=".../.*./..." frame="1" view="eye"></half-twist>',
    { reducedMotion: 'reduce' },
  );
  await page.getByRole('button', { name: 'Drive up' }).click();
  await page.keyboard.press('ArrowUp');
  await figure.getByText('That was the seam.').first().waitFor();
  const { col, mirrored } = await read(figure, 'facts');
  assert.deepEqual({ col, mirrored }, { col: 0, mirrored: true });
});

test('a drive that loops can be turned as it plays, and goes round again', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="drive" room="*." frame="1" commands="^6" view="3d" only="floor" loop autoplay></half-twist>',
    { viewport: { width: 400, height: 500 } },
  );
  await until(() => read(figure, 'playing'));
  await page.mouse.move(200, 200);
  await page.mouse.down();
  await page.mouse.move(260, 200);
  await page.mouse.up();
  await until(async () => (await read(figure, 'params')).yaw !== '0');
  await until(async () => (await read(figure, 'step')) >= 5);
  await until(async () => (await read(figure, 'step')) < 5);
  assert.equal(await read(figure, 'playing'), true);
});

// A reader's history stays on their page, and brings back what an action has replaced.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, read, until, visit } from './harness.mjs';

const WALK = '<half-twist figure="walk" room="*.#/..."></half-twist>';

test('a figure that is moved keeps Undo and Redo, and its link has neither', async (t) => {
  const { page } = await visit(t, WALK + WALK);
  const found = await page.evaluate(async () => {
    const [moved, other] = document.querySelectorAll('half-twist');
    if (!moved || !other) return undefined;
    for (const field of ['0,1', '1,1']) moved.act(`furnish ${field}`);
    moved.undo();
    other.link = moved.link;
    document.body.append(moved);
    await Promise.all([moved.ready, other.ready]);
    const history = [other.undo(), moved.redo(), moved.undo(), moved.undo(), moved.undo()];
    return { history, room: moved.params.room };
  });
  assert.deepEqual(found, { history: [false, true, true, true, false], room: '*.#/...' });
});

test('a room that the box replaces is announced, with Undo beside it', async (t) => {
  const { page, figure } = await visit(t, WALK);
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('combobox', { name: 'Surface' }).selectOption('box');
  const notice = page.locator('[part=notice]').filter({ hasText: 'was replaced' });
  await notice.getByRole('button', { name: 'Undo' }).click();
  await until(async () => (await read(figure, 'params')).room === '*.#/...');
  await notice.waitFor({ state: 'detached' });
});

test('a press on the scrubber goes to the nearest of the marks in reach', async (t) => {
  const tag = '<half-twist figure="drive" room="*" commands="U100 R1 U2 R1 U100"></half-twist>';
  const { page, figure } = await visit(t, tag);
  const marks = (await read(figure, 'marks')).map(({ step }) => step).filter((step) => step > 100);
  assert.deepEqual(marks, [101, 104]);
  const box = await page.getByRole('slider', { name: 'Step' }).boundingBox();
  assert.ok(box);
  const thumb = 20;
  for (const mark of marks) {
    await page.mouse.click(box.x + 1, box.y + box.height / 2);
    await page.mouse.click(
      box.x + thumb / 2 + ((box.width - thumb) * mark) / 204,
      box.y + box.height / 2,
    );
    await frames(page);
    assert.equal(await read(figure, 'step'), mark);
  }
});

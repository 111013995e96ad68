// The forest and the threshold, driven as a reader would.
import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { frames, pixels, read, until, visit } from './harness.mjs';

const HIGHLIGHT = 0xf2b632;

test('a field of the forest is laid by keys, and lit where the cursor stands', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="forest" size="1"></half-twist>', {
    reducedMotion: 'reduce',
  });
  await page.getByRole('button', { name: 'Lay by hand' }).click();
  assert.equal((await read(figure, 'facts')).laid, 0);

  const stage = page.getByRole('application');
  assert.equal((await pixels(stage)).count(HIGHLIGHT), 0);
  await stage.press('ArrowRight');
  await stage.press('Enter');
  await frames(page);
  assert.equal((await read(figure, 'facts')).first, 1);
  assert.ok((await pixels(stage)).count(HIGHLIGHT) > 300);
});

test('stopping and continuing the threshold changes nothing, and it saves as CSV', async (t) => {
  const tag = '<half-twist figure="threshold" sizes="16,256" trials="8000"></half-twist>';
  const { page, figure } = await visit(t, tag + tag);
  await figure.getByRole('button', { name: 'Run' }).click();
  await until(async () => (await read(figure, 'caption')).includes('so far'));
  await figure.getByRole('button', { name: 'Stop' }).click();
  await figure.getByRole('button', { name: 'Continue' }).click();
  await until(async () => (await read(figure, 'caption')).startsWith('16,000 trials.'));

  const unbroken = page.locator('half-twist').last();
  await unbroken.evaluate((element) => Reflect.get(element, 'run').call(element));
  assert.deepEqual(await read(figure, 'facts'), await read(unbroken, 'facts'));

  await figure.getByRole('button', { name: 'More' }).click();
  const download = page.waitForEvent('download');
  await figure.getByRole('button', { name: 'Save as CSV' }).click();
  const csv = await text(await (await download).createReadStream());
  assert.match(csv, /size,trials,mean,sd,se,p=0\.000,.*,p=1\.000\r?\n16,8000,0\.61\d+,/);
});

test('two trials save a mean, and no spread', async (t) => {
  const tag = '<half-twist figure="threshold" sizes="4" trials="2"></half-twist>';
  const { page, figure } = await visit(t, tag);
  await figure.getByRole('button', { name: 'Run' }).click();
  await until(async () => (await read(figure, 'caption')).startsWith('2 trials.'));
  await figure.getByRole('button', { name: 'More' }).click();
  const download = page.waitForEvent('download');
  await figure.getByRole('button', { name: 'Save as CSV' }).click();
  assert.match(await text(await (await download).createReadStream()), /^4,2,0\.\d+,,,0\.0+,/m);
});

test('a course’s file replays from the tag’s content, and when it is pasted', async (t) => {
  const tag = '<half-twist figure="percolation"><pre>\n  2\n  1 1\n  2 2\n</pre></half-twist>';
  const { figure } = await visit(t, tag);
  assert.match(await read(figure, 'caption'), /^It does not percolate/);

  await figure.getByRole('button', { name: 'More' }).click();
  const field = figure.getByRole('textbox', { name: 'Order of the fields' });
  await field.fill('3\n 1 2\n 2 2\n 2 2\n 3 2\n');
  await field.blur();
  await until(async () => (await read(figure, 'facts')).room === '#.#/#.#/#.#');
  assert.match(await read(figure, 'caption'), /^It percolates/);
});

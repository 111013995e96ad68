// Each figure, driven as a reader would, by role and name, and checked in real pixels.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, pixels, read, until, visit, withoutWebGL } from './harness.mjs';

const WALK = '<half-twist figure="walk" surface="mobius" room="..../..#./..*./...."></half-twist>';
/** The diagram has flat colours, whose pixels can be counted. */
const PLAIN_WALK = WALK.replace('>', ' look="plain">');
const [PAPER, DARK_PAPER, MIRRORED_WASH] = [0xf7f6f1, 0x1c1f26, 0xfbe0ce];

for (const id of ['walk', 'percolation', 'blind']) {
  test(`${id} steps, scrubs and plays, and its picture follows`, async (t) => {
    const { page, figure } = await visit(t, `<half-twist figure="${id}" step="0"></half-twist>`, {
      reducedMotion: 'reduce',
    });
    const stage = page.getByRole('application');
    const start = await pixels(stage);
    assert.ok(start.count(PAPER) > 10_000);

    await page.getByRole('button', { name: 'Step forward' }).click();
    assert.equal(await read(figure, 'step'), 1);
    assert.equal(await page.getByRole('status').textContent(), await read(figure, 'caption'));

    await page.getByRole('slider', { name: 'Step' }).press('End');
    assert.equal(await read(figure, 'step'), await read(figure, 'steps'));
    await frames(page);
    assert.ok(!(await pixels(stage)).data.equals(start.data));

    await page.getByRole('slider', { name: 'Step' }).press('Home');
    await frames(page);
    assert.ok((await pixels(stage)).data.equals(start.data));

    await page.getByRole('button', { name: 'Play' }).click();
    await until(async () => (await read(figure, 'step')) > 1);
    await page.getByRole('button', { name: 'Pause' }).click();
    assert.equal(await read(figure, 'playing'), false);
  });
}

test('fields cleaned by the mirrored robot turn orange', async (t) => {
  const { page, figure } = await visit(t, PLAIN_WALK);
  assert.equal((await pixels(figure)).count(MIRRORED_WASH), 0);
  await figure.evaluate((element) => element.setAttribute('step', 'end'));
  await frames(page);
  assert.ok((await pixels(figure)).count(MIRRORED_WASH) > 1000);
});

test('a typed room runs, and a bad one is pointed out and changes nothing', async (t) => {
  const { page, figure } = await visit(t, WALK);
  await page.getByRole('button', { name: 'More' }).click();
  const room = page.getByRole('textbox', { name: 'Room' });
  await room.fill('*..\n.#.');
  await until(async () => (await read(figure, 'steps')) === 8);

  await room.fill('*..\n.x.');
  await page.getByRole('alert').getByText('x').waitFor();
  assert.equal(await read(figure, 'steps'), 8);
  assert.equal(await room.inputValue(), '*..\n.x.');

  await page.getByRole('combobox', { name: 'Surface' }).selectOption('klein');
  assert.equal((await read(figure, 'params')).surface, 'klein');
  assert.equal(await room.inputValue(), '*..\n.x.');

  await room.fill('*..\n...');
  await until(async () => (await page.getByRole('alert').textContent()) === '');
});

test('the keyboard cursor edits the room, and the state can be read as a table', async (t) => {
  const { page, figure } = await visit(t, WALK);
  const stage = page.getByRole('application');
  await stage.press('ArrowRight');
  assert.notEqual(await page.getByRole('status').textContent(), '');
  const before = await read(figure, 'link');
  await stage.press('Enter');
  assert.notEqual(await read(figure, 'link'), before);

  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('checkbox', { name: 'State table' }).click();
  await page.getByRole('table').waitFor({ state: 'attached' });
  assert.equal(await page.getByRole('row').count(), (await read(figure, 'table')).rows.length + 1);
});

test('an experiment runs in workers, or on the page where they are forbidden', async (t) => {
  const tag = '<half-twist figure="threshold" sizes="8,16" trials="200"></half-twist>';
  const results = [];
  for (const workers of ["'self'", "'none'"]) {
    const { page, figure } = await visit(t, tag, {
      headers: { 'content-security-policy': `worker-src ${workers}` },
    });
    await page.evaluate(() => document.querySelector('half-twist')?.run());
    results.push((await read(figure, 'facts')).results);
  }
  assert.equal(results[0][1].trials, 200);
  assert.deepEqual(results[1], results[0]);
});

test('colours follow the scheme and custom properties', async (t) => {
  const { page, figure } = await visit(t, PLAIN_WALK);
  const stage = page.getByRole('application');
  await page.emulateMedia({ colorScheme: 'dark' });
  await until(async () => (await pixels(stage)).count(DARK_PAPER) > 10_000);
  await figure.evaluate((element) =>
    element.style.setProperty('--halftwist-furniture', 'rebeccapurple'),
  );
  await until(async () => (await pixels(stage)).count(0x663399) > 500);
});

test('without WebGL the picture is SVG and the controls are plain', async (t) => {
  const { page, figure } = await visit(t, PLAIN_WALK, { before: withoutWebGL });
  assert.equal(await figure.locator('.stage > svg').count(), 1);
  await page.getByRole('slider', { name: 'Step' }).press('End');
  await until(async () => (await pixels(figure)).count(MIRRORED_WASH) > 1000);
});

test('bad attributes are explained in the box, and mending them opens the figure', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="walk" surface="sphere"></half-twist>',
  );
  await page.getByRole('alert').getByText('sphere').waitFor();
  await figure.evaluate((element) => element.setAttribute('surface', 'torus'));
  assert.equal((await read(figure, 'params')).surface, 'torus');
  assert.equal(await page.getByRole('alert').textContent(), '');
});

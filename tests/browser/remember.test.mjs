import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, server, until, visit } from './harness.mjs';

const WALK = '<half-twist figure="walk" surface="mobius" step="2" remember></half-twist>';

const surfaces = (page) =>
  page.evaluate(async () => {
    await customElements.whenDefined('half-twist');
    const figures = [...document.querySelectorAll('half-twist')];
    await Promise.all(figures.map((one) => one.ready));
    return figures.map((one) => one.params.surface);
  });

test('changes outlast a reload and Back, with Undo, until a reset', async (t) => {
  const { page } = await visit(t, WALK + WALK);
  const second = page.locator('half-twist').last();
  await second.evaluate((one) => one.act('set surface torus'));
  await second.getByRole('button', { name: 'Step forward' }).click();
  const mine = await read(second, 'link');
  await page.reload();
  assert.deepEqual(await surfaces(page), ['mobius', 'torus']);
  await page.goto(`${server.origin}/404.html`);
  await page.goBack();
  await surfaces(page);
  assert.deepEqual([await read(second, 'link'), await read(second, 'changed')], [mine, true]);
  await second.evaluate((one) => one.undo());
  assert.deepEqual(await surfaces(page), ['mobius', 'mobius']);

  await second.evaluate((one) => one.redo() && one.reset());
  assert.equal(await read(second, 'step'), 2);
  await page.reload();
  assert.deepEqual(await surfaces(page), ['mobius', 'mobius']);
});

test('changed markup discards them, and so does damage', async (t) => {
  const { page, figure } = await visit(t, WALK);
  const rewrite = (html) =>
    page.locator('main').evaluate(async (main, markup) => {
      main.replaceChildren();
      await new Promise(requestAnimationFrame);
      main.innerHTML = markup;
    }, html);
  await figure.evaluate((one) => one.act('set surface torus'));
  await rewrite(WALK);
  assert.deepEqual(await surfaces(page), ['torus']);
  await rewrite(WALK.replace('mobius', 'klein'));
  assert.deepEqual(await surfaces(page), ['klein']);
  await rewrite(WALK);
  assert.deepEqual(await surfaces(page), ['mobius']);

  await figure.evaluate((one) => one.act('set surface torus'));
  await rewrite('');
  await page.evaluate(() => {
    const key = sessionStorage.key(0);
    sessionStorage[key] = JSON.stringify({ ...JSON.parse(sessionStorage[key]), memento: 'junk' });
  });
  await rewrite(WALK);
  assert.deepEqual(await surfaces(page), ['mobius']);
});

test('autoplay is no change of the reader’s', async (t) => {
  const { page, figure } = await visit(t, WALK.replace('remember', 'remember autoplay'));
  await until(async () => (await read(figure, 'step')) > 2);
  assert.equal(await read(figure, 'changed'), false);
  await page.reload();
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
});

test('a figure works where storage is forbidden', async (t) => {
  const before = () =>
    Object.defineProperty(globalThis, 'sessionStorage', {
      get() {
        throw new DOMException('Forbidden.', 'SecurityError');
      },
    });
  const { page, figure } = await visit(t, WALK, { before });
  await figure.evaluate((one) => one.act('set surface torus'));
  await figure.evaluate((one) => one.cue('set surface klein'));
  await page.reload();
  assert.deepEqual(await surfaces(page), ['mobius']);
});

// A figure outlives a lost context, and a fault in the module that it shares.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { costs, countingCosts, frames, pixels, read, until, visit } from './harness.mjs';

const WALK = '<half-twist figure="walk" step="5"></half-twist>';

test('after a lost context: the same step, and the same pixels', async (t) => {
  // The map and the solid each keep things of their own in the context.
  const both = WALK.replace('<half-twist', '<half-twist beside="3d"');
  const { page, figure } = await visit(t, both, { before: countingCosts });
  const before = await pixels(figure);
  await page.evaluate(() => {
    // A device that sleeps may take the figure's own pixels too.
    document
      .querySelector('half-twist')
      ?.shadowRoot?.querySelector('canvas')
      ?.getContext('2d')
      ?.reset();
    for (const gl of Reflect.get(globalThis, 'costs').contexts)
      gl.getExtension('WEBGL_lose_context').loseContext();
  });
  await until(async () => (await costs(page)).contexts === 2);
  assert.equal(await read(figure, 'step'), 5);
  assert.ok((await pixels(figure)).data.equals(before.data));
});

test('after a trap, the other figures come back as they were', async (t) => {
  const { page } = await visit(t, WALK + WALK, { reducedMotion: 'reduce' });
  const other = page.locator('half-twist').last();
  await other.evaluate((element) => Reflect.get(element, 'act').call(element, 'furnish 0,0'));
  await other.getByRole('button', { name: 'Step forward' }).click();
  await frames(page);
  const link = await read(other, 'link');
  const before = await pixels(other.getByRole('application'));

  // An exception from inside a frame unwinds the module just as a trap does.
  await page.evaluate(() => {
    const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElementsInstanced = () => {
      WebGL2RenderingContext.prototype.drawElementsInstanced = drawElementsInstanced;
      throw new WebAssembly.RuntimeError('unreachable');
    };
    document.querySelector('half-twist')?.setAttribute('step', '2');
  });
  await page.getByRole('alert').getByText('restarted').first().waitFor();
  await until(() =>
    read(other, 'link').then(
      (now) => now === link,
      () => false,
    ),
  );
  await other.getByRole('button', { name: 'Step forward' }).click();
  await other.getByRole('button', { name: 'Step back' }).click();
  await frames(page);
  assert.ok((await pixels(other.getByRole('application'))).data.equals(before.data));
  assert.ok(await other.evaluate((element) => Reflect.get(element, 'undo').call(element)));
});

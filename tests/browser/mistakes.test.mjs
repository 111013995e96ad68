// What goes wrong is said where it can be seen, for as long as it is wrong.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { serve } from '../../scripts/lib/serve.mjs';
import { open } from '../node/package.mjs';
import { frames, read, until, visit } from './harness.mjs';

const WALK = '<half-twist figure="walk"></half-twist>';

/** Moves it at once, and then takes it out of the page for a while. */
async function move(figure) {
  await figure.evaluate(async (element) => {
    const parent = element.parentElement;
    parent.append(element);
    await new Promise(setTimeout);
    element.remove();
    await new Promise(setTimeout);
    parent.append(element);
    await element.ready.catch(() => {});
  });
  await frames(figure.page());
}

test('an attribute without effect gets one warning, and other people’s get none', async (t) => {
  const { page } = await visit(t, '');
  const { link } = await open('walk');
  let warnings = [];
  page.on('console', (line) => line.text().includes('<half-twist>') && warnings.push(line.text()));
  const theirs = `id="a" class="b" style="margin: 0" role="group" slot="c" part="d" title="e" lang="en"
    data-surface="f" aria-label="g" data-v-1a2b _ngcontent-c1 x-show="h" key="i" ref="j" is="k" itemprop="l"`;
  for (const [attributes, expected] of [
    ['surfce="klein"', /“surfce” is ignored. Did you mean “surface”\?/],
    ['setp="3"', /Did you mean “step”\?/],
    ['controls="off"', /Did you mean “none”\?/],
    ['theme="drak"', /Did you mean “dark”\?/],
    ['autoplay="no"', /Did you mean “false”\?/],
    ['trials="3"', /“trials” is ignored. The parameters of walk are surface/],
    [`link="${link}" surface="klein"`, /“surface” is ignored, since “link”/],
    [`${theirs} run="run" theme=" Dark "`],
  ]) {
    warnings = [];
    await page.evaluate(async (html) => {
      document.body.innerHTML = html;
      const figure = document.querySelector('half-twist');
      await figure.ready;
      figure.alt = 'Another change';
      await figure.ready;
    }, `<half-twist ${attributes}></half-twist>`);
    assert.equal(warnings.length, expected ? 1 : 0, `${attributes}: ${warnings}`);
    if (expected) assert.match(warnings[0], expected);
  }
});

test('a refused attribute is explained until it is removed', async (t) => {
  const { page, figure } = await visit(t, WALK);
  const alert = page.getByRole('alert');
  for (const name of ['surface', 'step', 'link']) {
    await figure.evaluate((element, bad) => element.setAttribute(bad, 'sphere'), name);
    await until(() => alert.textContent());
    const message = await alert.textContent();
    await figure.evaluate((element) => element.act('furnish 0,1'));
    await move(figure);
    assert.equal(await alert.textContent(), message);
    await assert.rejects(figure.evaluate((element) => element.ready));
    await figure.evaluate((element, bad) => {
      element.removeAttribute(bad);
      return element.ready;
    }, name);
    assert.equal(await alert.textContent(), '');
  }
});

test('refused text is explained beside its field, on screen, while it is there', async (t) => {
  const { page, figure } = await visit(t, WALK, { viewport: { width: 360, height: 560 } });
  await page.getByRole('button', { name: 'More' }).click();
  const room = page.getByRole('textbox', { name: 'Room' });
  const alert = page.getByRole('alert');
  const assertBeside = async () => {
    await frames(page);
    assert.match(await alert.textContent(), /x/);
    const [field, message] = [await room.boundingBox(), await alert.boundingBox()];
    const gap = Math.max(message.y - field.y - field.height, field.y - message.y - message.height);
    assert.ok(gap >= 0 && gap < 10, `${gap} px away`);
    return message;
  };
  for (const block of ['start', 'end']) {
    await room.evaluate((field, edge) => field.scrollIntoView({ block: edge }), block);
    await room.fill('*..\n.x.');
    await alert.getByText('x').waitFor();
    const { y, height } = await assertBeside();
    assert.ok(y >= 0 && y + height <= 560);
    await room.press('Escape');
    await until(async () => (await alert.textContent()) === '');
  }

  await room.fill('*..\n.x.');
  await alert.getByText('x').waitFor();
  await page.getByRole('combobox', { name: 'Surface' }).selectOption('klein');
  await assertBeside();
  await move(figure);
  await assertBeside();
  await figure.evaluate((element) => element.act('set room *.'));
  await until(async () => (await alert.textContent()) === '');
});

for (const [what, path] of [
  ['wasm', /\.wasm/],
  ['wasm’s script', /halftwist-floor-/],
  ['runtime’s script', /runtime-/],
  ['typeface', /typeface-/],
]) {
  test(`a failed fetch of the ${what} is tried again, by Retry and by the next figure`, async (t) => {
    let failing = true;
    const flaky = await serve(0, (request, response) => {
      response.setHeader('Access-Control-Allow-Origin', '*');
      if (!failing || !path.test(request.url)) return false;
      response.writeHead(503).end();
      return true;
    });
    t.after(flaky.close);
    for (const tryAgain of [
      (page) => page.getByRole('button', { name: 'Retry' }).first().click(),
      (page) => page.evaluate((tag) => document.body.insertAdjacentHTML('afterbegin', tag), WALK),
    ]) {
      failing = true;
      const { page } = await visit(t, WALK + WALK, { script: `${flaky.origin}/halftwist.js` });
      await page.getByRole('button', { name: 'Retry' }).first().click();
      await page.getByRole('alert').first().getByText('could not load').waitFor();
      failing = false;
      await tryAgain(page);
      await until(() => read(page.locator('half-twist').last(), 'figureId'));
      assert.equal((await page.getByRole('alert').allTextContents()).join(''), '');
    }
  });
}

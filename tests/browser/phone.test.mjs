// The essays on a phone, and their first screens.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures } from '../node/package.mjs';
import { frames, server, until, visit } from './harness.mjs';

const ESSAYS = ['index.html', 'atlas.html', 'ring.html', 'polyforms.html'];
const PHONE = { width: 360, height: 720 };
const LAPTOP = { width: 1280, height: 720 };
const TALLEST = 0.8 * PHONE.height;
const LEAST_SHARE = 0.6;
const FINGER = 44;

/** In the page: a figure's measures as it stands, at each kind of step, and so after each cue. */
async function measure(figure) {
  const found = [];
  const part = (name) => figure.shadowRoot.querySelector(name);
  const note = async (when) => {
    for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    const controls = [...figure.shadowRoot.querySelectorAll('.top .twin:not(.words, .progress)')];
    found.push({
      when: `${figure.id || figure.figureId} ${when}`,
      // Anything that the frame has to scroll to counts too.
      height: part('.frame').scrollHeight,
      picture: part('.stage').offsetHeight,
      rows: new Set(controls.map((one) => one.offsetTop)).size,
      smallest: Math.min(...controls.flatMap((one) => [one.offsetWidth, one.offsetHeight])),
    });
  };
  // Only the caption can change a figure's height from step to step, so the longest decides.
  const noteSteps = async (when) => {
    let longest = { step: 0, length: -1 };
    const stride = Math.ceil(figure.steps / 400) || 1;
    for (let step = figure.steps; step >= 0; step -= stride) {
      figure.step = step;
      const { length } = figure.caption;
      if (length > longest.length) longest = { step, length };
    }
    figure.step = longest.step;
    await note(`${when}, at step ${longest.step}`);
  };

  figure.scrollIntoView({ behavior: 'instant' });
  await figure.ready;
  await note('at first');
  await noteSteps('at first');
  for (const source of document.querySelectorAll(`[data-for="${figure.id}"]`)) {
    const cue = source.dataset.cue ?? source.dataset.scene;
    await figure.cue(cue.replace(/;?\s*\bplay$/, '; step end').replace(/^;/, ''));
    await note(`after “${cue}”`);
    await noteSteps(`after “${cue}”`);
  }
  return found;
}

/** What is wrong with any of the page's figures. */
async function faultsIn(page) {
  const faults = [];
  for (const figure of await page.locator('half-twist').all()) {
    for (const { when, height, picture, rows, smallest } of await figure.evaluate(measure)) {
      if (height > TALLEST) faults.push(`${when}: ${height} px tall`);
      if (picture < LEAST_SHARE * height) faults.push(`${when}: ${picture} of ${height} px`);
      if (rows > 2) faults.push(`${when}: ${rows} rows of controls`);
      if (smallest < FINGER) faults.push(`${when}: a control of ${smallest} px`);
    }
  }
  return faults;
}

async function visitEssay(t, essay, options) {
  const { page } = await visit(t, '', options);
  await page.goto(`${server.origin}/${essay}`);
  return page;
}

test('every figure fits a phone by default', async (t) => {
  const tags = (await figures()).map(({ id }) => `<half-twist figure="${id}"></half-twist>`);
  const { page } = await visit(t, tags.join(''), { viewport: PHONE, reducedMotion: 'reduce' });
  assert.deepEqual(await faultsIn(page), []);
});

test('polyforms.html: the first sentence has its figure’s two counts', async (t) => {
  const page = await visitEssay(t, 'polyforms.html', { viewport: PHONE });
  const figure = page.locator('half-twist').first();
  await figure.locator('.live').waitFor();
  const { solutions, distinct } = await figure.evaluate(async (element) => {
    await element.run();
    return element.facts;
  });
  const numbers = (await page.locator('h1 + p').textContent()).match(/\d+/g).map(Number);
  assert.deepEqual(numbers, [solutions, distinct]);
});

for (const essay of ESSAYS) {
  test(`${essay}: every figure fits a phone, at every step and after every cue`, async (t) => {
    const page = await visitEssay(t, essay, { viewport: PHONE, reducedMotion: 'reduce' });
    assert.deepEqual(await faultsIn(page), []);
  });

  test(`${essay}: the first screen has the title, one sentence and a large figure`, async (t) => {
    for (const viewport of [PHONE, LAPTOP]) {
      const page = await visitEssay(t, essay, { viewport });
      const figure = page.locator('half-twist').first();
      await figure.locator('.live').waitFor();
      const sentence = page.locator('h1 + p');
      assert.match(await sentence.textContent(), /^[^.?!]+[.?!]$/);
      for (const part of [page.locator('h1'), sentence, figure]) {
        const { x, y, width, height } = await part.boundingBox();
        assert.ok(x >= 0 && x + width <= viewport.width, `${part} at ${viewport.width} px`);
        assert.ok(y >= 0 && y + height <= viewport.height, `${part} at ${viewport.width} px`);
      }
      const picture = await figure.getByRole('application').boundingBox();
      assert.ok(picture.height >= viewport.height / 2 && picture.width >= viewport.width / 2);
      assert.ok((await figure.locator('.twin:not(.words)').count()) <= 7);

      const step = () => figure.evaluate((element) => element.step);
      const first = await step();
      await until(async () => (await step()) !== first);
      await page.close();
    }
  });

  test(`${essay}: with reduced motion the first figure stands still`, async (t) => {
    const page = await visitEssay(t, essay, { viewport: PHONE, reducedMotion: 'reduce' });
    const figure = page.locator('half-twist').first();
    await figure.locator('.live').waitFor();
    await figure.evaluate((element) => element.hasAttribute('run') && element.run());
    await frames(page, 10);
    const before = await figure.screenshot();
    await frames(page, 30);
    assert.ok(before.equals(await figure.screenshot()));
  });
}

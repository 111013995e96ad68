// What every figure owes its readers. A new figure is tested here without being named.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures } from '../node/package.mjs';
import { frames, read, swipeUp, until, visit, withoutWebGL } from './harness.mjs';

const PHONE = { viewport: { width: 336, height: 800 }, hasTouch: true, isMobile: true };
const FILLER = `<p>${'<br>'.repeat(200)}</p>`;
const ids = (await figures()).map(({ id }) => id);
const ALL = ids.map((id) => `<half-twist figure="${id}"></half-twist>`).join('');

/** @param {import('./harness.mjs').Page} page */
async function axeFaults(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  /** @type {import('axe-core').AxeResults} */
  const { violations } = await page.evaluate(() => Reflect.get(globalThis, 'axe').run());
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

/** The controls that a finger could miss: too small, outside the figure, or on top of another. @param {Element} figure */
function awkwardControls(figure) {
  const outer = figure.getBoundingClientRect();
  const controls = [
    ...(figure.shadowRoot?.querySelectorAll('.twin > [aria-label]:not(progress)') ?? []),
  ];
  const boxes = controls.map((control) => control.getBoundingClientRect());
  /** @param {DOMRect} a @param {DOMRect} b */
  const overlap = (a, b) =>
    a !== b &&
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  return boxes.flatMap((box, i) => {
    const small = Math.min(box.width, box.height) < 43.9;
    const awkward =
      small ||
      box.left < outer.left ||
      box.right > outer.right ||
      boxes.some((other) => overlap(box, other));
    return awkward ? [controls[i]?.ariaLabel] : [];
  });
}

/**
 * The first place, from `x` leftwards, at which the mouse is offered nothing to grab.
 * @param {import('./harness.mjs').Page} page @param {number} x @param {number} y @returns {Promise<number>}
 */
async function besideHandles(page, x, y) {
  await page.mouse.move(x, y);
  await frames(page);
  const cursor = await page.getByRole('application').evaluate((stage) => stage.style.cursor);
  return cursor === 'grab' ? besideHandles(page, x - 30, y) : x;
}

for (const id of ids) {
  test(`${id}, 320 px wide: a swipe only scrolls, targets are 44 px, and axe finds nothing`, async (t) => {
    const { page, figure } = await visit(
      t,
      `<half-twist figure="${id}"></half-twist>${FILLER}`,
      PHONE,
    );
    const params = await read(figure, 'params');
    const { y = 0, height = 0 } = (await page.getByRole('application').boundingBox()) ?? {};
    await swipeUp(page, await besideHandles(page, 168, y + height / 2), y + height / 2);
    await until(() => page.evaluate(() => scrollY > 30));
    assert.deepEqual(await read(figure, 'params'), params);

    await page.getByRole('button', { name: 'More' }).press('Enter');
    await page.getByRole('checkbox', { name: 'State table' }).press(' ');
    await page.getByRole('table').waitFor({ state: 'attached' });
    assert.deepEqual(await figure.evaluate(awkwardControls), []);
    assert.deepEqual(await axeFaults(page), []);
  });
}

for (const width of [336, 376, 616, 776]) {
  test(`at ${width - 16} px, no figure changes height as it loads`, async (t) => {
    const { page } = await visit(t, FILLER + ALL, {
      wait: false,
      viewport: { width, height: 600 },
    });
    const heights = () =>
      page.evaluate(() =>
        [...document.querySelectorAll('half-twist')].map(
          (one) => `${one.getAttribute('figure')} ${one.offsetHeight}`,
        ),
      );
    const reserved = await heights();
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('half-twist')].map((one) => one.ready)),
    );
    assert.deepEqual(await heights(), reserved);
  });
}

test('without WebGL, every figure shows as SVG and answers its controls', async (t) => {
  const { page } = await visit(t, ALL, { before: withoutWebGL, reducedMotion: 'reduce' });
  for (const figure of await page.locator('half-twist').all()) {
    const id = String(await figure.getAttribute('figure'));
    assert.ok((await figure.locator('.stage > svg > *').count()) > 5, id);
    await figure.getByRole('button', { name: 'More' }).click();
    await frames(page, 2);
    const preset = figure.getByRole('combobox', { name: 'Preset' });
    if ((await preset.count()) === 0) continue;
    const before = await read(figure, 'params');
    await preset.selectOption(
      String(await preset.locator('option:not(:checked)').last().getAttribute('value')),
    );
    assert.notDeepEqual(await read(figure, 'params'), before, id);
  }
  assert.deepEqual(await axeFaults(page), []);
});

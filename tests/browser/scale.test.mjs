// Figures that are enlarged for slides.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLEARED_ROOM, CORNERS, cornersIn } from './corners.mjs';
import { frames, read, until, visit, withoutWebGL } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const SCREEN = { width: 1920, height: 1080 };
const STYLE = '<style>h1 { display: none } main { height: 100% }</style>';
const scaled = (/** @type {string} */ scale) =>
  CORNERS.replace('figure=', `scale="${scale}" figure=`);

/** How many times its usual 36 px a button is on the screen. @param {Page} page */
async function enlargement(page) {
  return Number((await page.getByRole('button', { name: 'Play' }).boundingBox())?.height) / 36;
}

/** @param {Page} page */
async function assertAimIsTrue(page) {
  const figure = page.locator('half-twist');
  await page.getByRole('button', { name: 'Step forward' }).click();
  assert.equal(await read(figure, 'step'), 1);
  await frames(page);
  for (const [x, y] of cornersIn(await page.screenshot())) await page.mouse.click(x, y);
  assert.equal((await read(figure, 'params')).room, CLEARED_ROOM);
}

/** @param {Page} page */
async function assertSharp(page) {
  const canvas = page.locator('canvas').first();
  const own = await canvas.evaluate((/** @type {HTMLCanvasElement} */ { width }) => width);
  assert.ok(Math.abs(own - Number((await canvas.boundingBox())?.width)) < 1);
}

test('auto follows the width, is sharp, and fits a 1920 px slide', async (t) => {
  const { page, figure } = await visit(t, STYLE + scaled('auto'), { viewport: SCREEN });
  assert.ok((await enlargement(page)) > 2);
  assert.ok(Number((await figure.boundingBox())?.height) < SCREEN.height);
  await assertSharp(page);
  await assertAimIsTrue(page);
  await page.setViewportSize({ width: 1920, height: 700 });
  await until(async () => Number((await figure.boundingBox())?.height) < 700);
  await page.setViewportSize({ width: 800, height: 600 });
  await until(async () => (await enlargement(page)) === 1);
});

test('a number enlarges a figure that has no WebGL too', async (t) => {
  const { page } = await visit(t, STYLE + scaled('1,5'), {
    viewport: SCREEN,
    before: withoutWebGL,
  });
  assert.equal(await enlargement(page), 1.5);
  await assertAimIsTrue(page);
});

test('in reveal.js it adds to the deck’s own scaling', async (t) => {
  const slides = `<div class="reveal"><div class="slides"><section>${scaled('auto')}</section></div></div>`;
  const { page } = await visit(t, STYLE + slides, { viewport: SCREEN });
  await page.addStyleTag({ path: 'node_modules/reveal.js/dist/reveal.css' });
  await page.addScriptTag({ path: 'node_modules/reveal.js/dist/reveal.js' });
  await page.evaluate('Reveal.initialize({ transition: "none" }).then(() => {})');
  await frames(page);
  assert.ok((await enlargement(page)) > 1.6);
  await assertSharp(page);
  await assertAimIsTrue(page);
});

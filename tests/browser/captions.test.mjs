// An author's own captions.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, read, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').HalfTwist} HalfTwist */
/** @typedef {import('./harness.mjs').Locator} Locator */

const LONG = 'It goes on and on. '.repeat(16).trim();
const CAPTIONS = `<p slot="caption" data-from="end">Done: <a href="#next">read on</a>.</p>
  <p slot="caption" data-from="2"><b>{cleaned} fields</b> so far.</p>
  <p slot="caption" data-from="60%">${LONG}</p>`;

/** @param {Locator} figure @param {number | string} step */
async function captionAt(figure, step) {
  await figure.evaluate((/** @type {HalfTwist} */ element, wanted) => {
    element.step = wanted;
  }, step);
  await frames(figure.page());
  return figure.locator('[part=caption]').innerHTML();
}

test('each holds from its step on, with its facts and markup, and the height keeps still', async (t) => {
  const { page, figure } = await visit(t, `<half-twist>${CAPTIONS}</half-twist>`, {
    viewport: { width: 360, height: 900 },
  });
  const place = await figure.boundingBox();
  assert.equal((await captionAt(figure, 1)).replace(/<.*?>/g, ''), await read(figure, 'caption'));
  const early = await captionAt(figure, 3);
  assert.equal(early, `<b>${(await read(figure, 'facts')).cleaned} fields</b> so far.`);
  assert.equal(await captionAt(figure, '70%'), LONG);
  assert.equal(await captionAt(figure, 'end'), 'Done: <a href="#next">read on</a>.');
  assert.deepEqual(await figure.boundingBox(), place);
  assert.equal(await figure.innerHTML(), CAPTIONS);

  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('button', { name: 'Step back' }).click();
  assert.equal(await figure.getByRole('status').textContent(), LONG);
  await page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  await page.emulateMedia({ media: 'print' });
  assert.equal(await figure.locator('[part=caption]').innerText(), LONG);
});

test('one shows before the figure loads, in the room that it will have', async (t) => {
  const tag = `<half-twist><p slot="caption">It has cleaned {cleaned}.</p>${CAPTIONS}</half-twist>`;
  const { figure } = await visit(t, `<div style="height: 3000px"></div>${tag}`, { wait: false });
  const caption = figure.locator('[part=caption]');
  assert.equal(await caption.textContent(), 'It has cleaned ….');
  const height = (await figure.boundingBox())?.height;
  await figure.scrollIntoViewIfNeeded();
  await until(async () => (await caption.textContent()) === 'It has cleaned 1.');
  assert.equal((await figure.boundingBox())?.height, height);
});

test('an edit shows at once, and a fact or a step that is unknown gets advice', async (t) => {
  const { page, figure } = await visit(t, '<half-twist><p slot="caption">One.</p></half-twist>');
  /** @type {string[]} */
  const said = [];
  page.on('console', (message) => said.push(message.text()));
  const caption = figure.locator('[part=caption]');
  await figure.evaluate((element) => {
    element.firstElementChild?.append(' {claened} <i>');
    element.insertAdjacentHTML('beforeend', '<p slot="caption" data-from="soon">Never.</p>');
  });
  await until(async () => (await caption.textContent()) === 'One. {claened} <i>');
  assert.match(said.join('\n'), /\{claened\} in a caption is none of the facts .*cleaned/);
  assert.match(said.join('\n'), /The caption from “soon” is not shown/);
  await figure.evaluate((element) => element.replaceChildren());
  await until(async () => (await caption.textContent()) === (await read(figure, 'caption')));
});

// An author's choice of parts, and of what a reader may do.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures, open } from '../node/package.mjs';
import { CORNERS, cornersIn } from './corners.mjs';
import { frames, pixels, read, swipeUp, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').HalfTwist} HalfTwist */
/** @typedef {import('./harness.mjs').Locator} Locator */

const PHONE = { viewport: { width: 360, height: 720 } };

/** A figure's controls, in the order of Tab. @param {Locator} figure */
function controlsIn(figure) {
  return figure.locator('.twin > [aria-label]').evaluateAll((all) =>
    all.map((one) => {
      const { top, left, right } = one.getBoundingClientRect();
      return { name: one.ariaLabel, top, left, right };
    }),
  );
}

/** @param {Locator} figure */
const namesIn = async (figure) => (await controlsIn(figure)).map(({ name }) => name);

/** @param {Locator} figure @param {Record<string, string>} attributes */
async function show(figure, attributes) {
  await figure.evaluate((/** @type {HalfTwist} */ element, wanted) => {
    for (const name of element.getAttributeNames()) element.removeAttribute(name);
    for (const [name, value] of Object.entries(wanted)) element.setAttribute(name, value);
    return element.ready;
  }, attributes);
  await frames(figure.page());
}

test('only the controls that are chosen and allowed are there', async (t) => {
  const { figure } = await visit(t, '<half-twist></half-twist>', PHONE);
  for (const [attributes, names] of /** @type {[Record<string, string>, string[]][]} */ ([
    [{ only: 'floor' }, []],
    [{ only: 'Floor, play,scrubber' }, ['Play', 'Step']],
    [{ only: 'floor share' }, ['Share']],
    [{ only: 'floor share', controls: 'compact' }, ['Share']],
    [{ only: 'floor share', controls: 'none', allow: 'none' }, ['Share']],
    [{ only: 'floor surface' }, ['Surface']],
    [{ only: 'floor play undo surface', allow: 'seek' }, ['Play']],
    [{ only: 'floor play undo', allow: 'Edit, orbit' }, ['Undo']],
    [{ hide: 'view stepper share more' }, ['Play', 'Step', 'Undo']],
  ])) {
    await show(figure, attributes);
    assert.deepEqual(await namesIn(figure), names, JSON.stringify(attributes));
  }
});

test('on a phone a pad, Undo and More share one row, and a picture alone fills the figure', async (t) => {
  const tag = '<half-twist figure="drive" only="floor pad undo more"></half-twist>';
  const { figure } = await visit(t, tag, PHONE);
  const row = await controlsIn(figure);
  assert.equal(row.length, 6);
  assert.equal(new Set(row.map(({ top }) => top)).size, 1);
  for (const [index, { left }] of row.entries()) assert.ok(left >= (row[index - 1]?.right ?? 0));

  await show(figure, { only: 'floor' });
  const picture = figure.getByRole('application');
  assert.deepEqual(await picture.boundingBox(), await figure.boundingBox());
  assert.ok(await picture.getAttribute('aria-label'));
  assert.equal(await figure.locator('#caption').textContent(), await read(figure, 'caption'));
});

test('the height before loading is the height after', async (t) => {
  const linked = await open('blind', { only: 'map play', room: '*....../.......' });
  const tags = [
    `link="${linked.link}"`,
    'only="floor room surface"',
    'hide="caption"',
    'allow="none" hide="share more"',
    'controls="none" only="floor share"',
    'controls="compact" scale="1.2"',
    'only="floor play scrubber" scale="auto"',
    ...(await figures()).map(({ id, parts }) => `figure="${id}" only="${parts[0]?.name} share"`),
  ];
  linked.close();
  const body = tags.map((tag) => `<half-twist ${tag}></half-twist>`).join('');
  for (const width of [360, 1200]) {
    const { page } = await visit(t, `<div style="height: 3000px"></div>${body}`, {
      wait: false,
      viewport: { width, height: 720 },
    });
    await page.evaluate(() => customElements.whenDefined('half-twist').then(() => {}));
    const all = page.locator('half-twist');
    const heights = () => all.evaluateAll((each) => each.map((one) => one.clientHeight));
    const before = await heights();
    assert.equal(await page.locator('.live').count(), 0);
    await all.evaluateAll((/** @type {HalfTwist[]} */ each) =>
      Promise.all(each.map((one) => one.ready)),
    );
    await frames(page);
    assert.deepEqual(await heights(), before);
  }
});

test('a locked figure ignores a reader, leaves a finger to the page, and obeys a script', async (t) => {
  const tag = CORNERS.replace('figure=', 'allow="none" figure=');
  const { page, figure } = await visit(t, `${tag}<div style="height: 2000px"></div>`, {
    ...PHONE,
    hasTouch: true,
  });
  await figure.evaluate((/** @type {HalfTwist} */ element) => element.act('set seed 7'));
  await frames(page);
  const link = await read(figure, 'link');
  const [[x, y] = [0, 0]] = cornersIn(await page.screenshot()).slice(-1);
  await page.mouse.click(x, y);
  await page.getByRole('button', { name: 'More' }).focus();
  for (const key of ['ArrowRight', 'ControlOrMeta+z']) await page.keyboard.press(key);
  assert.equal(await read(figure, 'link'), link);
  assert.equal(await figure.getByRole('img').getAttribute('tabindex'), null);
  await swipeUp(page, x, y, 0.5);
  await until(() => page.evaluate(() => scrollY > 0));
  assert.equal(await read(figure, 'link'), link);
});

test('the space bar plays only for a reader who may seek', async (t) => {
  const { figure } = await visit(t, '<half-twist></half-twist>');
  for (const [allow, plays] of /** @type {const} */ ([
    ['orbit', false],
    ['seek', true],
  ])) {
    await show(figure, { allow, only: 'floor', view: 'map' });
    await figure.getByRole('application').press(' ');
    assert.equal(await read(figure, 'playing'), plays);
  }
});

test('a changed figure offers Reset, in its corner if it remembers, and nothing moves', async (t) => {
  const tags =
    '<half-twist figure="drive" only="floor pad" remember></half-twist><half-twist></half-twist>';
  const { page, figure } = await visit(t, tags);
  const reset = figure.getByRole('button', { name: 'Reset figure' });
  const place = await figure.boundingBox();
  assert.equal(await reset.count(), 0);
  await figure.getByRole('button', { name: 'Drive up' }).click();
  await reset.waitFor();
  assert.deepEqual(await figure.boundingBox(), place);
  await reset.press('Enter');
  await reset.waitFor({ state: 'hidden' });
  assert.equal(await read(figure, 'steps'), 0);
  assert.equal(await figure.locator('.stage:focus').count(), 1);

  const other = page.locator('half-twist').last();
  const params = await read(other, 'params');
  await other.getByRole('button', { name: 'More' }).click();
  const underMore = other.getByRole('button', { name: 'Reset figure' });
  assert.ok(await underMore.isDisabled());
  await other.getByRole('combobox', { name: 'Surface' }).selectOption('torus');
  await underMore.click();
  await until(() => underMore.isDisabled());
  assert.deepEqual(await read(other, 'params'), params);
});

test('a wash follows its strong colour unless it is set, in both themes', async (t) => {
  const { figure } = await visit(t, '<half-twist></half-twist>');
  const green = '--halftwist-upright: #008000; --halftwist-surface:';
  for (const [theme, style, wash] of /** @type {const} */ ([
    ['light', '', 0xd6e7f8],
    ['light', `${green} #fff`, 0xd1e8d1],
    ['dark', `${green} #000`, 0x002400],
    ['dark', `${green} #000; --halftwist-upright-wash: #f0f`, 0xff00ff],
  ])) {
    await show(figure, { theme, style, step: 'end', view: 'map', look: 'plain', only: 'floor' });
    await until(async () => (await pixels(figure)).count(wash) > 500);
  }
});

test('a word that allow or scale does not know gets advice', async (t) => {
  const { page, figure } = await visit(t, '<half-twist></half-twist>');
  /** @type {string[]} */
  const said = [];
  page.on('console', (message) => said.push(message.text()));
  await show(figure, { allow: 'seek, driev', scale: 'big' });
  assert.match(said.join('\n'), /driev.*Did you mean “drive”/);
  assert.match(said.join('\n'), /scale="big" is neither auto nor a number/);
});

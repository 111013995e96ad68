// The 3D view, by the pixels that reach the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, pixels, read, visit } from './harness.mjs';

/** @typedef {import('playwright-core').Locator} Locator */
/** @typedef {(red: number, green: number, blue: number) => boolean} Tint */

/** @type {Tint} */
const shade = (red, green, blue) =>
  red > 150 && red < 225 && red > blue + 3 && red < blue + 45 && green > blue && green <= red;
/** @type {Tint} */
const solidOrange = (red, green, blue) => red > 120 && red > 2 * green && blue < 40;

/** @param {string} attributes */
const walk = (attributes) =>
  `<half-twist figure="walk" view="3d" look="plain" controls="none" ${attributes}></half-twist>`;

/** @param {Locator} figure @param {Tint} tint */
async function count(figure, tint) {
  const { data } = await pixels(figure);
  let found = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (tint(data.readUInt8(i), data.readUInt8(i + 1), data.readUInt8(i + 2))) found++;
  }
  return found;
}

/** @param {Locator} figure @param {string} action */
async function act(figure, action) {
  await figure.evaluate(
    (element, text) => /** @type {import('./harness.mjs').HalfTwist} */ (element).act(text),
    action,
  );
  await frames(figure.page());
}

test('every surface is shaded when it is rolled up, and not when it is flat', async (t) => {
  const { page, figure } = await visit(t, walk(''));
  /** @type {string[]} */
  const complaints = [];
  page.on(
    'console',
    (message) => /GL_INVALID|WebGL:/.test(message.text()) && complaints.push(message.text()),
  );
  for (const surface of ['cylinder', 'torus', 'mobius', 'klein', 'projective', 'box']) {
    await act(figure, `set surface ${surface}`);
    await act(figure, 'set roll 0');
    const flat = await count(figure, shade);
    await act(figure, 'set roll 1');
    const rolled = await count(figure, shade);
    assert.ok(rolled > flat + 1000, `${surface}: ${rolled} shaded pixels, and ${flat} when flat`);
  }
  assert.deepEqual(complaints, []);
});

test('a plain, mirrored robot is ringed behind the paper, and solid from behind', async (t) => {
  const { figure } = await visit(
    t,
    walk('surface="mobius" room="......./...*.../......." frame="2m"'),
  );
  const above = await count(figure, solidOrange);
  assert.ok(above > 20, `its ring has ${above} pixels`);
  await act(figure, 'set pitch -100');
  assert.ok((await count(figure, solidOrange)) > 2 * above);
});

test('a drag on the paper turns it, and paints only once the reader is arranging', async (t) => {
  const { page, figure } = await visit(t, walk('surface="cylinder" room="*..../...../....."'));
  const box = await figure.boundingBox();
  assert.ok(box);
  const [x, y] = [box.x + box.width / 2, box.y + 0.62 * box.height];
  const roomAfterDrag = async () => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 20, y, { steps: 3 });
    await page.mouse.up();
    return String((await read(figure, 'params')).room);
  };
  assert.doesNotMatch(await roomAfterDrag(), /#/);
  await page.keyboard.press('e');
  assert.match(await roomAfterDrag(), /#/);
});

test('a drag turns the surface, and the keys turn it back', async (t) => {
  const { page, figure } = await visit(t, walk(''));
  const link = await read(figure, 'link');
  const before = await count(figure, shade);
  const box = await figure.boundingBox();
  assert.ok(box);
  const [x, y] = [box.x + box.width / 2, box.y + 120];

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y, { steps: 3 });
  await frames(page);
  assert.ok(Math.abs((await count(figure, shade)) - before) > 500, 'it turns while it is held');
  await page.mouse.up();
  assert.notEqual(await read(figure, 'link'), link);

  for (const key of ['ArrowLeft', 'a', 'ArrowLeft']) await page.keyboard.press(key);
  assert.equal(await read(figure, 'link'), link);
});

// The ring's games, played as a reader plays them.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { frames, pixels, read, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').Locator} Locator */

// On a phone there is no panel, so a colour is seen only on the ring.
const PHONE = { viewport: { width: 400, height: 900 } };
const HUES = [0x45b0a8, 0xe8bb45, 0xe583a3, 0x6aa5e0];

/** @param {Locator} figure @param {string} name */
const fact = async (figure, name) => (await read(figure, 'facts'))[name];

/** The middle of all that has a colour, on the page. @param {Locator} stage @param {number} colour */
async function middleOf(stage, colour) {
  const box = await stage.boundingBox();
  assert.ok(box);
  const { data, width } = PNG.sync.read(await stage.screenshot());
  let [x, y, count] = [0, 0, 0];
  for (let i = 0; 4 * i < data.length; i++) {
    if (data.readUIntBE(4 * i, 3) !== HUES[colour]) continue;
    x += i % width;
    y += Math.floor(i / width);
    count++;
  }
  return { x: box.x + x / count, y: box.y + y / count };
}

test('a dragged quadrant grows under the pointer, and its move is made on release', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="ring" start="0123"></half-twist>',
    PHONE,
  );
  const stage = figure.getByRole('application');
  const from = await middleOf(stage, 0);
  const to = await middleOf(stage, 1);
  const area = async () => (await pixels(stage)).count(HUES[0] ?? 0);
  const atRest = await area();

  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move((2 * from.x + to.x) / 3, from.y, { steps: 3 });
  await frames(page);
  const growth = (await area()) / atRest;
  assert.ok(growth > 1.2 && growth < 1.8, `It grew ${growth} times.`);
  assert.equal(await fact(figure, 'state'), '0123');

  await page.mouse.up();
  await until(async () => (await fact(figure, 'state')) === '00(12)3');
  assert.equal(await fact(figure, 'word'), 'e2');
});

test('a level is won by key, button and typing, and the next one opens', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="ring" level="1"></half-twist>');
  const made = (/** @type {string} */ word) =>
    until(async () => (await fact(figure, 'word')) === word);
  await figure.getByRole('application').focus();
  await page.keyboard.press('6');
  await page.keyboard.press('w');
  await made('e6s2');
  await page.keyboard.press('Backspace');
  await made('e6');
  await figure.getByRole('button', { name: 'e1: expand I clockwise' }).click();
  await made('e61');

  await figure.getByRole('textbox', { name: 'Moves' }).fill('E4');
  await page.keyboard.press('Enter');
  await made('e4');
  await figure.getByRole('button', { name: 'Next level' }).click();
  await until(async () => (await fact(figure, 'state')) === '3(01)22');
});

test('Hint names one move, and Solve lays out the rest', async (t) => {
  const { figure } = await visit(t, '<half-twist figure="ring" level="blog10"></half-twist>');
  await figure.getByRole('button', { name: 'Hint' }).click();
  await until(async () => (await read(figure, 'caption')).startsWith('Hint: '));
  assert.equal(await read(figure, 'steps'), 0);

  const hinted = String(await fact(figure, 'solution')).slice(0, 2);
  await figure.getByRole('button', { name: `${hinted}: ` }).click();
  await figure.getByRole('button', { name: 'Solve' }).click();
  await until(async () => (await fact(figure, 'distance')) === 3);
  await figure.getByRole('button', { name: 'Play' }).click();
  await until(async () => /^Solved in 4 moves\. That is par/.test(await read(figure, 'caption')));
  assert.equal(await fact(figure, 'solved'), false);
});

test('Solve starts from the position shown, and Restart takes the solution away', async (t) => {
  const { figure } = await visit(
    t,
    '<half-twist figure="ring" level="11" moves="e2"></half-twist>',
  );
  await figure.getByRole('button', { name: 'Step back' }).click();
  await until(async () => (await read(figure, 'step')) === 0);
  await figure.getByRole('button', { name: 'Solve' }).click();
  await until(async () => (await fact(figure, 'distance')) === 5);
  assert.equal(await read(figure, 'steps'), 5);
  await figure.getByRole('button', { name: 'Restart' }).click();
  await until(async () => (await read(figure, 'steps')) === 0);
});

test('a long search runs in a worker, and keeps its bound when it is stopped', async (t) => {
  const start = '((01)(23))((32)(10))((02)(13))((31)(20))';
  const { page, figure } = await visit(
    t,
    `<half-twist figure="ring" start="${start}"></half-twist>`,
  );
  await figure.getByRole('button', { name: 'Solve' }).click();
  await until(async () => Number(await fact(figure, 'atLeast')) > 12);
  assert.ok(page.workers().length > 0);
  await figure.getByRole('button', { name: 'Stop' }).click();
  await figure.getByRole('button', { name: 'Continue' }).waitFor();
  assert.equal(await fact(figure, 'verdict'), null);
  assert.match(await read(figure, 'caption'), /^It takes at least \d+ moves/);
});

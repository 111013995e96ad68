// A tiling, played as a reader would: by finding things in the picture, and by keys.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { frames, pixels, read, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const PUZZLE = '<half-twist figure="tiling" board="2x3" pieces="###/#.. ##"></half-twist>';
const [INK, FIRST_PIECE, SECOND_PIECE] = [0x1f2430, 0x45b0a8, 0xe8bb45];

/**
 * The points of the page that lie at shares of the box round all of the picture's pixels of a colour.
 * @param {Page} page @param {number} rgb
 * @param {number} share How much of the picture to search, from the top.
 * @returns {Promise<(across: number, down: number) => Point>}
 */
async function find(page, rgb, share = 1) {
  await frames(page);
  const stage = page.getByRole('application');
  const corner = await stage.boundingBox();
  const { data, width } = PNG.sync.read(await stage.screenshot());
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let i = 0; i < (share * data.length) / 4; i++) {
    if (data.readUIntBE(4 * i, 3) !== rgb) continue;
    const [x, y] = [i % width, Math.floor(i / width)];
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  assert.ok(corner && right > left, `Nothing has the colour ${rgb.toString(16)}.`);
  return (across, down) => ({
    x: corner.x + left + across * (right - left),
    y: corner.y + top + down * (bottom - top),
  });
}

/**
 * The middles of the board's cells, which only its border surrounds in ink.
 * @param {Page} page @param {number} [share]
 */
async function findCells(page, share) {
  const board = await find(page, INK, share);
  return (/** @type {number} */ row, /** @type {number} */ col) =>
    board((col + 0.5) / 3, (row + 0.5) / 2);
}

test('a tiling is played by dragging with the mouse', async (t) => {
  const { page, figure } = await visit(t, PUZZLE, { reducedMotion: 'reduce' });
  const cell = await findCells(page);
  /** @param {Point} from @param {Point} to */
  const drag = async (from, to) => {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  };

  await drag((await find(page, SECOND_PIECE))(0.5, 0.5), cell(0, 0));
  assert.equal((await read(figure, 'facts')).tiling, '2:0,1');
  await drag(cell(0, 0), cell(1, 1));
  await drag((await find(page, FIRST_PIECE))(0.5, 0.5), cell(0, 1));
  assert.equal((await read(figure, 'facts')).solved, true);
  assert.match(await read(figure, 'caption'), /^Solved/);
  await frames(page);
  assert.ok((await pixels(figure)).count(FIRST_PIECE) > 4 * 50 * 50);
});

test('a tiling is played by touch on a phone', async (t) => {
  const { page, figure } = await visit(t, PUZZLE, {
    hasTouch: true,
    reducedMotion: 'reduce',
    viewport: { width: 360, height: 760 },
  });
  const cell = await findCells(page);
  const screen = await page.context().newCDPSession(page);
  const from = (await find(page, FIRST_PIECE))(0.5, 0.5);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
  for (const point of [cell(1, 1), cell(0, 1)]) {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await until(async () => (await read(figure, 'facts')).laid === 1);

  await page.touchscreen.tap(cell(1, 2).x, cell(1, 2).y);
  await until(async () => (await read(figure, 'facts')).solved);
});

test('a tiling is played by keys, with only the moves that a type allows', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="tiling" board="2x2" pieces="one-sided:##*2"></half-twist>',
  );
  const stage = page.getByRole('application');
  await stage.press('f');
  await page.getByRole('alert').getByText('turned but not flipped').waitFor();
  assert.equal(await page.getByRole('button', { name: 'Flip' }).isEnabled(), false);

  // Pick the domino up, turn it in mid air, carry it to the board, and tap the other in beside it.
  for (const key of ['ArrowLeft', 'Enter', 'r', 'ArrowLeft', 'Enter', 'ArrowLeft', 'Enter']) {
    await stage.press(key);
  }
  assert.equal((await read(figure, 'facts')).tiling, '1:1,3 1:0,2');
});

test('the solver finds a tiling, and counts and browses them all', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="tiling"></half-twist>');
  const places = () =>
    Promise.all(
      ['Turn', 'Clear', 'Find one'].map((name) => page.getByRole('button', { name }).boundingBox()),
    );
  const before = await places();
  await page.getByRole('button', { name: 'Find one' }).click();
  await until(async () => (await read(figure, 'facts')).answer !== null);
  assert.match(await read(figure, 'caption'), /^Found a tiling/);
  await page.getByRole('button', { name: 'Count all' }).click();
  await until(async () => (await read(figure, 'facts')).distinct === 2339);
  await page.getByRole('button', { name: 'Step forward' }).click();
  assert.match(await read(figure, 'caption'), /^Tiling 1 of 2,339/);
  assert.deepEqual(await places(), before);
  await page.getByRole('button', { name: 'Clear' }).click();
  await until(async () => (await read(figure, 'facts')).answer === null);
});

test('a long search shows its progress, and stops when asked', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="tiling" surface="torus"></half-twist>',
  );
  await page.getByRole('button', { name: 'Count all' }).click();
  await until(async () => /so far.*steps/.test(await read(figure, 'caption')));
  await page.getByRole('button', { name: 'Stop' }).click();
  await page.getByRole('button', { name: 'Continue' }).waitFor();
  assert.equal((await read(figure, 'facts')).solutions, null);
});

test('a board is painted with the mouse, and its goal is changed to fit', async (t) => {
  const { page, figure } = await visit(t, PUZZLE, { reducedMotion: 'reduce' });
  await page.getByRole('radio', { name: 'Board' }).click();
  const cell = await findCells(page, 0.75); // The steppers below it are in ink too.
  const board = async () => (await read(figure, 'params')).board;
  await page.mouse.move(cell(1, 1).x, cell(1, 1).y);
  await page.mouse.down();
  await page.mouse.move(cell(1, 2).x, cell(1, 2).y, { steps: 3 });
  await page.mouse.up();
  await until(async () => (await board()) === '.../.##');

  await page.getByRole('radio', { name: 'Choose' }).click();
  await page.getByRole('button', { name: 'Count all' }).click();
  await until(async () => (await read(figure, 'facts')).solutions === 1);
  assert.ok(await page.getByRole('radio', { name: 'Play' }).isChecked());
});

test('a board is painted and pieces are picked by keys', async (t) => {
  const { page, figure } = await visit(t, PUZZLE);
  const stage = page.getByRole('application');
  await page.getByRole('radio', { name: 'Board' }).click();
  for (const key of ['ArrowUp', 'Enter']) await stage.press(key);
  assert.match(await read(figure, 'caption'), /^Board: 5 cells. Pieces: 6 cells/);
  await page.getByRole('radio', { name: 'Pieces' }).click();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowRight', 'Enter']) await stage.press(key);
  assert.match(await read(figure, 'caption'), /^Board: 5 cells. Pieces: 11 cells/);
});

test('a piece is taken away by touch on a phone', async (t) => {
  const { page, figure } = await visit(t, PUZZLE, {
    hasTouch: true,
    reducedMotion: 'reduce',
    viewport: { width: 360, height: 760 },
  });
  assert.doesNotMatch(await read(figure, 'caption'), /\b[RFN]\b|Enter/);
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByRole('radio', { name: 'Pieces' }).tap();
  await page.getByRole('button', { name: 'More' }).tap();
  await page.evaluate(() => scrollTo(0, 0));
  const domino = (await find(page, SECOND_PIECE))(0.5, 0.5);
  await page.touchscreen.tap(domino.x, domino.y);
  await until(async () => (await read(figure, 'params')).pieces === 'free:###/#..');
});

test('the Pieces field keeps the line ends of a paste', async (t) => {
  const { page, figure } = await visit(t, PUZZLE);
  await page.getByRole('button', { name: 'More' }).click();
  const field = page.getByRole('textbox', { name: 'Pieces' });
  await field.fill('##\n##\n\n#\n#');
  await field.blur();
  await page.getByRole('button', { name: 'Count all' }).click();
  await until(async () => (await read(figure, 'facts')).solutions === 2);
  assert.match((await read(figure, 'params')).pieces, /##\/##/);
});

// Whose a touch is: a drag from a handle is the figure's, and a swipe elsewhere is the page's.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { CORNERS, cornersIn } from './corners.mjs';
import { frames, read, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */
/** @typedef {{ x: number, y: number }} Point */

const SPACE = '<div style="height: 1000px"></div>';
const HUES = [0x45b0a8, 0xe8bb45, 0xe583a3, 0x6aa5e0];

/**
 * A figure on a phone, with room to scroll both ways.
 * @param {import('node:test').TestContext} t @param {string} tag
 */
async function visitOnPhone(t, tag) {
  const { page, figure } = await visit(t, SPACE + tag + SPACE, {
    viewport: { width: 360, height: 800 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: 'reduce',
  });
  await page.evaluate(() => scrollTo(0, 1000));
  await page.getByRole('button', { name: 'More' }).waitFor();
  await frames(page);
  const screen = await page.context().newCDPSession(page);

  /**
   * A real touch in a straight line. It carries its own times, so the machine's speed is no matter.
   * @param {Point} from @param {Point} to
   */
  async function stroke(from, to, { seconds = 0.06, moves = 6 } = {}) {
    const began = Date.now() / 1000 - seconds;
    for (let i = 0; i <= moves; i++) {
      const share = i / moves;
      await screen.send('Input.dispatchTouchEvent', {
        type: i === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) }],
        timestamp: began + share * seconds,
      });
    }
    const timestamp = began + seconds;
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    await frames(page);
  }
  const scrolled = () => page.evaluate(() => scrollY !== 1000);
  return { page, figure, screen, stroke, scrolled, params: () => read(figure, 'params') };
}

/** The middle of all that has a colour. @param {Page} page @param {number | undefined} rgb */
async function middleOf(page, rgb) {
  const { data, width } = PNG.sync.read(await page.screenshot());
  let [x, y, count] = [0, 0, 0];
  for (let i = 0; 4 * i < data.length; i++) {
    if (data.readUIntBE(4 * i, 3) !== rgb) continue;
    x += i % width;
    y += Math.floor(i / width);
    count++;
  }
  return { x: x / count, y: y / count };
}

/** The point at shares of the picture's width and height. @param {Page} page */
async function inPicture(page, across = 0.5, down = 0.5) {
  const box = await page.getByRole('application').boundingBox();
  assert.ok(box);
  return { x: box.x + across * box.width, y: box.y + down * box.height };
}

/** The middles of the fields of CORNERS. @param {Page} page */
async function findFields(page) {
  const [[left, top] = [0, 0], [right] = [0, 0]] = cornersIn(await page.screenshot());
  const side = (right - left) / 11;
  return (/** @type {number} */ row, /** @type {number} */ col) => ({
    x: left + col * side,
    y: top + row * side,
  });
}

test('each of the ring’s eight moves is made by a finger', async (t) => {
  const tag = '<half-twist figure="ring" start="0123"></half-twist>';
  const { page, figure, stroke, scrolled } = await visitOnPhone(t, tag);
  const quadrants = await Promise.all(HUES.map((hue) => middleOf(page, hue)));
  const made = [];
  for (const [index, from] of quadrants.entries()) {
    for (const onward of [3, 1]) {
      await stroke(from, quadrants[(index + onward) % 4] ?? from);
      made.push((await read(figure, 'facts')).word);
      await figure.evaluate((element) => Reflect.get(element, 'undo').call(element));
    }
  }
  assert.deepEqual(made, ['e1', 'e2', 'e3', 'e4', 'e5', 'e6', 'e7', 'e8']);
  assert.equal(await scrolled(), false);
});

test('the dock and the room’s corner are dragged up and down', async (t) => {
  const { page, stroke, scrolled, params } = await visitOnPhone(t, CORNERS);
  const rows = async () => String((await params()).room).split('/');
  const field = await findFields(page);
  await stroke(field(1, 1), field(7, 1));
  assert.equal((await rows())[7]?.[1], '*');
  await stroke(field(7, 1), field(3, 1));
  assert.equal((await rows())[3]?.[1], '*');
  await stroke(field(11.9, 11.9), field(7.9, 11.9));
  assert.equal((await rows()).length, 8);
  assert.equal(await scrolled(), false);
});

test('a stick is dragged down to the other star', async (t) => {
  const tag = '<half-twist figure="sticks" stars="2"></half-twist>';
  const { page, figure, stroke, scrolled } = await visitOnPhone(t, tag);
  await stroke(await inPicture(page, 0.33, 0.195), await inPicture(page, 0.67, 0.795));
  assert.deepEqual((await read(figure, 'facts')).onesAtPoints, [4, 2]);
  assert.equal(await scrolled(), false);
});

test('a piece is dragged to the board, and then down it', async (t) => {
  const tag = '<half-twist figure="tiling" board="4x1" pieces="#*4"></half-twist>';
  const { page, figure, stroke, scrolled } = await visitOnPhone(t, tag);
  const tiling = async () => (await read(figure, 'facts')).tiling;
  const [high, low] = [await inPicture(page, 0.36, 0.28), await inPicture(page, 0.36, 0.7)];
  await stroke(await middleOf(page, HUES[0]), high);
  assert.equal(await tiling(), '1:0');
  await stroke(high, low);
  assert.match(String(await tiling()), /^1:[123]$/);
  assert.equal(await scrolled(), false);
});

test('a flick paints nothing, whichever way it goes', async (t) => {
  const { page, stroke, params } = await visitOnPhone(t, CORNERS);
  const before = await params();
  const field = await findFields(page);
  const from = field(6, 5);
  for (const [across, down] of /** @type {const} */ ([
    [90, 0],
    [-60, 50],
    [0, -13],
    [0, -90],
  ])) {
    for (const moves of [1, 6]) {
      await stroke(from, { x: from.x + across, y: from.y + down }, { moves, seconds: 0.03 });
      assert.deepEqual(await params(), before, `by ${across}, ${down} in ${moves}`);
    }
  }
});

test('a tap that wobbles paints one field, and a steady stroke sideways paints its row', async (t) => {
  const { page, stroke, scrolled, params } = await visitOnPhone(t, CORNERS);
  const rows = async () => String((await params()).room).split('/');
  const field = await findFields(page);
  const { x, y } = field(3, 3);
  await stroke({ x, y: y + 5 }, { x, y: y + 13 });
  await stroke(field(6, 2), field(6, 8), { seconds: 0.5 });
  assert.deepEqual((await rows()).slice(3, 7), [
    '...#........',
    '............',
    '............',
    '..#######...',
  ]);
  assert.equal(await scrolled(), false);
});

test('a solid is turned by a flick sideways, and is swiped past', async (t) => {
  const tag = '<half-twist figure="walk" view="3d"></half-twist>';
  const { page, stroke, scrolled, params } = await visitOnPhone(t, tag);
  const before = await params();
  const from = await inPicture(page);
  await stroke(from, { ...from, x: from.x + 90 });
  const turned = await params();
  assert.notEqual(turned.yaw, before.yaw);
  await stroke(from, { ...from, y: from.y - 90 });
  await until(scrolled);
  assert.deepEqual(await params(), turned);
});

test('in drive the first tap acts', async (t) => {
  const { page, params } = await visitOnPhone(t, CORNERS.replace('walk', 'drive'));
  const { x, y } = (await findFields(page))(0, 0);
  await page.touchscreen.tap(x, y);
  assert.match(String((await params()).room), /^\.+#\//);
});

test('a touch that stops the page’s glide paints nothing', async (t) => {
  const { page, screen, params } = await visitOnPhone(t, CORNERS);
  const room = await inPicture(page);
  const lastTouch = await page.evaluateHandle(() => {
    const touch = { onGlide: false };
    addEventListener('touchstart', ({ cancelable, target }) => {
      touch.onGlide = !cancelable && target instanceof Element && target.matches('half-twist');
    });
    return touch;
  });
  /** @param {'touchStart' | 'touchMove' | 'touchEnd'} type @param {number} y @param {number} [timestamp] */
  const send = (type, y, timestamp) => {
    const touchPoints = type === 'touchEnd' ? [] : [{ x: room.x, y }];
    return screen.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  };

  // A glide is brief, and a busy machine can miss it.
  let before = await params();
  await until(async () => {
    await page.evaluate(() => scrollTo(0, 500));
    await frames(page);
    before = await params();
    const began = Date.now() / 1000 - 0.1;
    await Promise.all([
      send('touchStart', 400, began),
      ...[1, 2, 3, 4, 5, 6].map((i) => send('touchMove', 400 - 15 * i, began + 0.016 * i)),
      send('touchEnd', 0, began + 0.1),
    ]);
    await frames(page, 2);
    await send('touchStart', (await inPicture(page)).y - 30);
    await send('touchEnd', 0);
    await frames(page);
    return lastTouch.evaluate((touch) => touch.onGlide);
  });
  assert.deepEqual(await params(), before);
});

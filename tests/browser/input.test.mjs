// A figure takes only the input that is meant for it, and takes that in the right place.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { CLEARED_ROOM, CORNERS, cornersIn } from './corners.mjs';
import { frames, pixels, read, swipeUp, until, visit } from './harness.mjs';

const WALK = '<half-twist figure="walk"></half-twist>';
const FILLER = `<p>${'<br>'.repeat(200)}</p>`;
const INK = 0x1f2430;

/** @param {import('./harness.mjs').Page} page */
async function assertCornersAreHit(page, ratio = 1) {
  await frames(page);
  for (const [x, y] of cornersIn(await page.screenshot(), ratio)) await page.mouse.click(x, y);
  assert.equal((await read(page.locator('half-twist'), 'params')).room, CLEARED_ROOM);
}

test('the page’s text field works before, during and after a figure’s life', async (t) => {
  const { page, figure } = await visit(t, '<input aria-label="Comment">');
  const comment = page.getByRole('textbox', { name: 'Comment' });
  const assertTyping = async () => {
    await comment.fill('');
    await comment.pressSequentially('a twisst');
    await comment.press('ArrowLeft');
    await comment.press('Backspace');
    assert.equal(await comment.inputValue(), 'a twist');
  };
  await assertTyping();
  await page.evaluate((tag) => document.body.insertAdjacentHTML('beforeend', tag), WALK);
  await page.getByRole('button', { name: 'Play' }).click();
  await assertTyping();
  await figure.evaluate((element) => element.remove());
  await assertTyping();
});

test('shortcuts are not cancelled, and Tab leaves', async (t) => {
  const { page } = await visit(t, `<half-twist figure="drive"></half-twist><a href="#">After</a>`);
  const stage = page.getByRole('application');
  const cancelled = await stage.evaluate((element) =>
    [
      { key: 'f', ctrlKey: true },
      { key: 'r', metaKey: true },
      { key: 'F5' },
      { key: 'ArrowLeft', altKey: true },
      { key: 'ArrowLeft' },
    ].map(
      (init) =>
        !element.dispatchEvent(
          new KeyboardEvent('keydown', {
            ...init,
            cancelable: true,
            bubbles: true,
            composed: true,
          }),
        ),
    ),
  );
  assert.deepEqual(cancelled, [false, false, false, false, true]);

  await stage.focus();
  for (
    let presses = 0;
    await page.evaluate(() => document.activeElement?.localName !== 'a');
    presses++
  ) {
    assert.ok(presses < 20);
    await page.keyboard.press('Tab');
  }
});

test('the wheel over a figure scrolls the page', async (t) => {
  const { page } = await visit(t, WALK + FILLER);
  await page.getByRole('application').click();
  await page.mouse.wheel(0, 200);
  await until(() => page.evaluate(() => scrollY > 100));
});

test('one tap acts once', async (t) => {
  const phone = { viewport: { width: 360, height: 800 }, hasTouch: true, isMobile: true };
  const { page, figure } = await visit(t, CORNERS, phone);
  const [[x, y] = [0, 0]] = cornersIn(await page.screenshot());
  await page.touchscreen.tap(x, y);
  await page.getByRole('button', { name: 'More' }).tap();
  await page.getByRole('button', { name: 'Step forward' }).tap();
  assert.match(String((await read(figure, 'params')).room), /^\.+#\//);
  assert.equal(await read(figure, 'step'), 1);
});

test('a finger that rests first drags, and does not scroll', async (t) => {
  const phone = { viewport: { width: 360, height: 800 }, hasTouch: true, isMobile: true };
  const { page, figure } = await visit(t, CORNERS + FILLER, phone);
  const { room } = await read(figure, 'params');
  const [[left, top] = [0, 0], , , [right, bottom] = [0, 0]] = cornersIn(await page.screenshot());
  await swipeUp(page, 0.6 * left + 0.4 * right, 0.2 * top + 0.8 * bottom, 0.3);
  await until(async () => (await read(figure, 'params')).room !== room);
  assert.equal(await page.evaluate(() => scrollY), 0);
});

for (const ratio of [1, 1.25, 2, 3]) {
  test(`at pixel ratio ${ratio}, text is sharp and corner fields are hit`, async (t) => {
    const { page, figure } = await visit(t, CORNERS, {
      deviceScaleFactor: ratio,
      viewport: { width: 701, height: 620 },
    });
    const drawn = await figure
      .locator('canvas')
      .first()
      .evaluate((/** @type {HTMLCanvasElement} */ canvas) => {
        const { data = [] } =
          canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height) ?? {};
        let ink = 0;
        for (let i = 0; i < data.length; i += 4)
          ink += Number(data[i] === 0x1f && data[i + 1] === 0x24 && data[i + 2] === 0x30);
        return { ink, ratio: canvas.width / canvas.getBoundingClientRect().width };
      });
    assert.ok(Math.abs(drawn.ratio - ratio) < 0.001);
    // Any resampling on the way to the screen would smear the thin strokes' solid pixels away.
    const seen = (await pixels(figure.locator('.top'))).count(INK);
    assert.ok(
      Math.abs(seen - drawn.ink) < 0.02 * drawn.ink,
      `${seen} of ${drawn.ink} pixels of ink`,
    );
    await assertCornersAreHit(page, ratio);
  });
}

test('it draws and takes input in a shadow root', async (t) => {
  const { page } = await visit(
    t,
    `<div><template shadowrootmode="open">${CORNERS}</template></div>`,
  );
  await page.getByRole('application').waitFor();
  await assertCornersAreHit(page);
});

for (const scale of [0.5, 1.7]) {
  test(`in reveal.js at scale ${scale}, clicks hit and PageDown still turns the slide`, async (t) => {
    const slides = `<div class="reveal"><div class="slides"><section>${CORNERS}</section><section>Next</section></div></div>`;
    const viewport = { width: 800 * scale, height: 560 * scale };
    const { page, figure } = await visit(
      t,
      `<style>h1 { display: none } main { height: 100% }</style>${slides}`,
      { viewport },
    );
    await page.addStyleTag({ path: 'node_modules/reveal.js/dist/reveal.css' });
    await page.addScriptTag({ path: 'node_modules/reveal.js/dist/reveal.js' });
    const reveal = await page.evaluateHandle(() => Reflect.get(globalThis, 'Reveal'));
    await reveal.evaluate((deck) =>
      deck.initialize({
        width: 800,
        height: 560,
        margin: 0,
        transition: 'none',
        scrollActivationWidth: 0,
      }),
    );
    assert.equal(await reveal.evaluate((deck) => deck.getScale().toFixed(1)), String(scale));

    await assertCornersAreHit(page);
    // The deck has its own use for the space bar, and must not see one that pressed a button.
    await page.getByRole('button', { name: 'Step forward' }).press(' ');
    assert.equal(await read(figure, 'step'), 1);
    assert.equal(await reveal.evaluate((deck) => deck.getIndices().h), 0);
    await figure.getByRole('application').click();
    await page.keyboard.press('PageDown');
    assert.equal(await reveal.evaluate((deck) => deck.getIndices().h), 1);
  });
}

test('a room pasted from the clipboard runs', async (t) => {
  const { page, figure } = await visit(t, WALK, { permissions: ['clipboard-write'] });
  await page.getByRole('button', { name: 'More' }).click();
  await page.evaluate(() => navigator.clipboard.writeText('["*..",\r\n ".#."]'));
  const room = page.getByRole('textbox', { name: 'Room' });
  await room.press('ControlOrMeta+a');
  await room.press('ControlOrMeta+v');
  await until(async () => (await read(figure, 'params')).room === '*../.#.');
});

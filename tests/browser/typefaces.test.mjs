import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { frames, pixels, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */
/** @typedef {import('./harness.mjs').Locator} Locator */
/** @typedef {{ text: string, font: string, direction: string }} Drawn */

/** For `before`: keeps all that is drawn for the atlas in `globalThis.drawn`. */
const notingText = () => {
  /** @type {Drawn[]} */
  const drawn = [];
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    drawn.push({ text, font: this.font, direction: this.direction });
    fillText.call(this, text, ...place);
  };
  Object.assign(globalThis, { drawn });
};

/** What has been drawn since this was last asked. @param {Page} page @returns {Promise<Drawn[]>} */
const takeDrawn = (page) => page.evaluate(() => Reflect.get(globalThis, 'drawn').splice(0));

/** @param {Locator} figure */
const pictureOf = async (figure) => (await pixels(figure.locator('canvas').first())).data;

/** @param {Locator} figure @param {string} font */
const setFont = (figure, font) =>
  figure.evaluate((element, value) => element.style.setProperty('--halftwist-font', value), font);

/** A walk whose More button says this. @param {string} words */
function walkSaying(words) {
  /** @type {Record<string, unknown>} */
  const english = JSON.parse(
    execFileSync('node', ['dist/cli.js', 'messages'], { encoding: 'utf8' }),
  );
  const id = Object.keys(english).find((key) => english[key] === 'More') ?? '';
  const catalogue = encodeURIComponent(JSON.stringify({ [id]: words }));
  return `<half-twist figure="walk" messages="data:application/json,${catalogue}"></half-twist>`;
}

test('each figure has its own typeface, in its picture, its caption and its exports', async (t) => {
  const { page, figure } = await visit(
    t,
    `<half-twist figure="walk" style="--halftwist-font: 'A &quot;<b>', monospace"></half-twist>
     <half-twist figure="walk"></half-twist>`,
    { before: notingText, viewport: { width: 800, height: 1400 } },
  );
  const plain = page.locator('half-twist').last();
  const drawn = await takeDrawn(page);
  const own = drawn.filter(({ font }) => font.includes('monospace'));
  assert.ok(own.some(({ text }) => text === 'More'));
  const bundled = drawn.filter((one) => !own.includes(one));
  assert.ok(bundled.length > 0 && bundled.every(({ text }) => text.length === 1));

  const family = figure.locator('.caption').evaluate((one) => getComputedStyle(one).fontFamily);
  assert.match(await family, /monospace/);
  const named = await figure.evaluate((/** @type {import('./harness.mjs').HalfTwist} */ one) =>
    new DOMParser()
      .parseFromString(one.toSVG(), 'image/svg+xml')
      .documentElement.getAttribute('font-family'),
  );
  assert.match(named ?? '', /^"A \\"<b>", monospace, Inter/);

  const first = await pictureOf(plain);
  await setFont(plain, 'serif');
  await until(async () => !first.equals(await pictureOf(plain)));
  await setFont(plain, '');
  await until(async () => first.equals(await pictureOf(plain)));
});

test('a web font that comes late is measured and drawn', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="walk" style="--halftwist-font: Late"></half-twist>',
  );
  // The track has the room that the counter beside it leaves.
  const width = async () => (await figure.getByRole('slider').boundingBox())?.width ?? 0;
  const before = await width();
  const font = readFileSync('web/fonts/inter-semibold.woff2', 'base64');
  await page.addStyleTag({
    content: `@font-face { font-family: Late; size-adjust: 140%; src: url(data:font/woff2;base64,${font}) }`,
  });
  await until(async () => (await width()) < before - 5);
});

test('another script is drawn as a whole line, and an emoji in its own colours', async (t) => {
  const words = 'المزيد 🟪';
  const { page, figure } = await visit(t, walkSaying(words), { before: notingText });
  await frames(page);
  const drawn = await takeDrawn(page);
  assert.equal(drawn.find(({ text }) => text === words)?.direction, 'rtl');

  const { data } = await pixels(figure.getByRole('button', { name: words }));
  let purple = 0;
  for (let i = 0; i < data.length; i += 4) {
    const [red = 0, green = 0, blue = 0] = data.subarray(i);
    if (red > green + 50 && blue > green + 50) purple++;
  }
  assert.ok(purple > 50, `${purple} pixels are purple.`);
});

test('the atlas begins again when it is full, and text is as it was', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="blind"></half-twist>', {
    before: notingText,
    viewport: { width: 400, height: 700 },
    deviceScaleFactor: 3,
  });
  const first = await pictureOf(figure);
  // Each typeface adds lines of its own, and those of a very wide one soon push out all the rest.
  const font = readFileSync('web/fonts/inter-regular.woff2', 'base64');
  await page.addStyleTag({
    content: `@font-face { font-family: Wide; size-adjust: 200%; src: url(data:font/woff2;base64,${font}) }`,
  });
  let typefaces = 0;
  await until(async () => {
    await figure.evaluate(async (element, from) => {
      for (let i = from; i < from + 4; i++) {
        element.style.setProperty('--halftwist-font', `Wide, f${i}`);
        dispatchEvent(new Event('resize'));
        await new Promise(requestAnimationFrame);
      }
    }, typefaces);
    typefaces += 4;
    await takeDrawn(page);
    await setFont(figure, '');
    await frames(page);
    return (await takeDrawn(page)).some(({ font }) => !font.includes('Wide'));
  });
  assert.ok(first.equals(await pictureOf(figure)));
});

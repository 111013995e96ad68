// Real PDFs, read by Poppler's tools.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { figures } from '../node/package.mjs';
import { frames, pixels, visit, withoutWebGL } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const STYLE = `<style>h1 { display: none } body { margin: 0 }
  half-twist { --halftwist-paper: #ff0; break-after: page }</style>`;
const MARGIN = { top: '1cm', right: '1cm', bottom: '1cm', left: '1cm' };

/** @param {Page} page */
const pdfOf = (page, format = 'A4') => page.pdf({ format, margin: MARGIN });

/** What one of Poppler's tools says of a PDF. @param {Buffer} input @param {string} tool @param {string[]} flags */
const told = (input, tool, ...flags) => execFileSync(tool, flags, { input }).toString();

/** Each sheet, at half the screen's resolution. @param {Buffer} input */
function sheetsIn(input) {
  const all = execFileSync('pdftoppm', ['-png', '-r', '48', '-'], { input, maxBuffer: 1e8 });
  return all
    .toString('latin1')
    .split(/(?=\x89PNG\r\n)/)
    .map((file) => PNG.sync.read(Buffer.from(file, 'latin1')));
}

/** The columns in which a sheet has a colour, as shares of its width. @param {PNG} sheet @param {number} rgb */
function spanOf({ data, width }, rgb) {
  let [left, right] = [1, 0];
  for (let i = 0; i < data.length / 4; i++) {
    if (data.readUIntBE(4 * i, 3) !== rgb) continue;
    [left, right] = [Math.min(left, (i % width) / width), Math.max(right, (i % width) / width)];
  }
  return { left, right };
}

test('every figure fills the width of the paper with vectors, and prints alike from any window', async (t) => {
  const ids = (await figures()).map(({ id }) => id);
  const tags = ids.map((id) => `<half-twist figure="${id}"></half-twist>`);
  const { page } = await visit(t, STYLE + tags.join(''), {
    viewport: { width: 1280, height: 300 },
  });
  const pdf = await pdfOf(page);
  assert.doesNotMatch(told(pdf, 'pdfimages', '-list', '-'), /^ *\d/m);
  const fromWide = sheetsIn(pdf);
  await page.setViewportSize({ width: 900, height: 300 });
  const fromMedium = sheetsIn(await pdfOf(page));
  assert.equal(fromWide.length, ids.length);
  for (const [index, sheet] of fromWide.entries()) {
    const { left, right } = spanOf(sheet, 0xffff00);
    assert.ok(left < 0.06 && right > 0.94, ids[index]);
    assert.ok(sheet.data.equals(fromMedium[index].data), ids[index]);
  }
});

for (const before of [undefined, withoutWebGL]) {
  test(`it prints whole and as it stands, ${before ? 'without' : 'with'} WebGL`, async (t) => {
    const room = `#${'.'.repeat(22)}#/*${'.'.repeat(23)}`;
    const { page, figure } = await visit(
      t,
      `${STYLE}<half-twist surface="flat" look="plain" room="${room}" style="--halftwist-furniture: #f0f"></half-twist>`,
      { before, viewport: { width: 1280, height: 900 } },
    );
    const onScreen = await pixels(figure);
    for (const format of ['A4', 'A6']) {
      const [sheet] = sheetsIn(await pdfOf(page, format));
      const { left, right } = spanOf(/** @type {PNG} */ (sheet), 0xff00ff);
      assert.ok(
        left < 0.25 && Math.abs(left + right - 1) < 0.06,
        `${left} to ${right} on ${format}`,
      );
    }
    await frames(page);
    assert.ok(onScreen.data.equals((await pixels(figure)).data));

    await figure.evaluate((/** @type {import('./harness.mjs').HalfTwist} */ element) =>
      element.act(`set room #${'.'.repeat(23)}/*${'.'.repeat(23)}`),
    );
    const [sheet] = sheetsIn(await pdfOf(page));
    assert.ok(spanOf(/** @type {PNG} */ (sheet), 0xff00ff).right < 0.25);
  });
}

test('labels print as text at their own size, in light on a dark page, with no controls', async (t) => {
  const { page, figure } = await visit(
    t,
    `<style>h1 { display: none } body { color: #eee; background: #111 }</style>
    <half-twist figure="percolation" step="end" style="width: 610px"></half-twist>`,
  );
  assert.equal(await figure.locator('.frame.dark').count(), 1);
  const pdf = await pdfOf(page);
  const words = told(pdf, 'pdftotext', '-', '-');
  assert.match(words, /Share of the room that is floor/);
  assert.doesNotMatch(words, /Play|More|Undo/);
  // Chromium embeds Inter without its name, so any name is that of a typeface standing in for it.
  assert.doesNotMatch(told(pdf, 'pdffonts', '-'), /\+(?!Inter)/);
  assert.ok(spanOf(/** @type {PNG} */ (sheetsIn(pdf)[0]), 0xf7f6f1).right > 0.7);

  const sizeOfLabel = (/** @type {Buffer} */ input) => {
    const boxes = told(input, 'pdftotext', '-bbox', '-', '-');
    const [, left, right] = /xMin="(.*?)".*xMax="(.*?)".*>largest</.exec(boxes) ?? [];
    return Number(right) - Number(left);
  };
  await figure.evaluate((element) => element.style.setProperty('width', '700px'));
  assert.ok(Math.abs(sizeOfLabel(await pdfOf(page)) - sizeOfLabel(pdf)) < 0.1);
});

test('mono has no colour on the screen, on paper or in an export, whatever the page sets', async (t) => {
  const { page, figure } = await visit(
    t,
    `${STYLE}<half-twist figure="cover" step="end" theme=" Mono "></half-twist>`,
  );
  const isGrey = (/** @type {PNG} */ { data }) =>
    data.every((level, i) => i % 4 > 1 || level === data[i + 1]);
  await frames(page);
  assert.ok(isGrey(await pixels(figure.locator('canvas').first())));
  assert.ok(sheetsIn(await pdfOf(page)).every(isGrey));
  const svg = await figure.evaluate((/** @type {import('./harness.mjs').HalfTwist} */ element) =>
    element.toSVG(),
  );
  assert.doesNotMatch(svg, /="#(?!(\w\w)\1\1")\w{6}"/);
});

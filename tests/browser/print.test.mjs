// Real PDFs, turned into pixels by Poppler's pdftoppm.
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

/** Each sheet, at half the screen's resolution. @param {Page} page */
async function sheetsOf(page, format = 'A4') {
  const input = await page.pdf({ format, margin: MARGIN });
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
    // A PDF may store a picture as JPEG.
    if (
      [16, 8, 0].some(
        (shift, k) => Math.abs(data.readUInt8(4 * i + k) - ((rgb >> shift) & 0xff)) > 48,
      )
    )
      continue;
    [left, right] = [Math.min(left, (i % width) / width), Math.max(right, (i % width) / width)];
  }
  return { left, right };
}

/** How much of two sheets differs by more than resampling a picture explains. @param {PNG} a @param {PNG} b */
function shareUnlike(a, b) {
  return a.data.filter((level, i) => Math.abs(level - b.data[i]) > 96).length / a.data.length;
}

test('every figure fills the width of the paper, and prints alike from any window', async (t) => {
  const ids = (await figures()).map(({ id }) => id);
  const tags = ids.map((id) => `<half-twist figure="${id}"></half-twist>`);
  const { page } = await visit(t, STYLE + tags.join(''), {
    viewport: { width: 1280, height: 300 },
  });
  const fromWide = await sheetsOf(page);
  await page.setViewportSize({ width: 900, height: 300 });
  const fromMedium = await sheetsOf(page);
  assert.equal(fromWide.length, ids.length);
  for (const [index, sheet] of fromWide.entries()) {
    const { left, right } = spanOf(sheet, 0xffff00);
    assert.ok(left < 0.06 && right > 0.94, ids[index]);
    assert.ok(shareUnlike(sheet, fromMedium[index]) < 0.002, ids[index]);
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
      const [sheet] = await sheetsOf(page, format);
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
    const [sheet] = await sheetsOf(page);
    assert.ok(spanOf(/** @type {PNG} */ (sheet), 0xff00ff).right < 0.25);
  });
}

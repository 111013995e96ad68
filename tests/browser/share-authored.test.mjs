// Share, for a figure that an author has made their own: its look, its cues and its data.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { read, until, visit } from './harness.mjs';
import { fromDisk, MARKUP, saved, share, sharedText, stateOf } from './sharing.mjs';

const asText = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const AUTHORED = `<div style="--halftwist-paper: ivory; --halftwist-ink: rgb(192 0 0)">
  <half-twist figure="walk" room="*../..." step="2" hide="stepper more" allow="seek">
    <p slot="caption">Not yet.</p>
    <p slot="caption" data-from="2">{cleaned} so far ${asText(MARKUP)}</p>
  </half-twist></div>`;
const CUED = `<half-twist id="f" figure="drive" view="3d" room="*..../....." surface="mobius" commands=">"></half-twist>
  <p>Now <button data-for="f" data-cue="slide roll 0; step 0; play">unroll it</button>.</p>`;

async function pngOf(figure, options) {
  const bytes = await figure.evaluate(
    async (element, given) => [...(await (await element.toPNG(given)).bytes())],
    options,
  );
  return PNG.sync.read(Buffer.from(bytes));
}

test('the tag, the iframe, the link and the file keep colours, parts, rights and captions', async (t) => {
  const { page, figure } = await visit(t, AUTHORED);
  const expected = await stateOf(figure);
  const check = async (copy) => {
    assert.deepEqual(await stateOf(copy), expected);
    const look = await copy.evaluate((element) => [
      element.getAttribute('allow'),
      element.getAttribute('theme'),
      getComputedStyle(element).getPropertyValue('--halftwist-paper'),
      document.images.length,
    ]);
    assert.deepEqual(look, ['seek', 'light', '#fffff0', 0]);
    await copy.getByText(`${expected.facts.cleaned} so far ${MARKUP}`).first().waitFor();
  };
  await check((await visit(t, await sharedText(page, 'Tag'))).figure);
  await check((await fromDisk(t, await saved(page, 'File', 'Save HTML'))).figure);
  const { page: host } = await visit(t, await sharedText(page, 'Iframe'));
  await check(host.frameLocator('iframe').locator('half-twist'));
  await host.goto(await sharedText(page, 'Link'));
  await check(host.locator('half-twist[link]'));
});

test('an iframe is as tall as the parts that it shows', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="walk" hide="caption play stepper scrubber"></half-twist>',
  );
  const { page: host } = await visit(t, await sharedText(page, 'Iframe'));
  for (const width of [800, 360]) {
    for (const one of [page, host]) await one.setViewportSize({ width, height: 900 });
    await until(async () => {
      const [own, framed] = [
        await figure.boundingBox(),
        await host.locator('iframe').boundingBox(),
      ];
      return Math.abs(own.height - framed.height) <= 10;
    });
  }
});

test('pictures have the author’s colours and caption, unless that is hidden', async (t) => {
  const { page, figure } = await visit(t, AUTHORED);
  const svg = readFileSync(await saved(page, 'Picture', 'Save SVG'), 'utf8');
  assert.equal(svg, await figure.evaluate((element) => element.toSVG()));
  assert.match(svg, /fill="#fffff0".*>\d+ so far/s);
  assert.doesNotMatch(svg, /<img/);

  const captioned = await pngOf(figure, {});
  assert.equal(captioned.data.readUIntBE(4 * (3 * captioned.width + 100), 3), 0xfffff0);
  await figure.evaluate((element) => element.setAttribute('hide', 'caption'));
  const bare = await pngOf(figure, {});
  assert.ok(captioned.data.includes(Buffer.from([192, 0, 0, 255]), bare.data.length));
  assert.doesNotMatch(await figure.evaluate((element) => element.toSVG()), />\d+ so far/);
});

test('with a height, toPNG gives exactly that size', async (t) => {
  const { figure } = await visit(t, AUTHORED);
  for (const size of [
    { width: 1200, height: 630 },
    { width: 333, height: 777 },
  ]) {
    const { width, height } = await pngOf(figure, size);
    assert.deepEqual({ width, height }, size);
  }
  await assert.rejects(pngOf(figure, { height: 5 }), /height is from 150/);
});

test('after a cue the link is to its sentence, and the GIF begins where the cue did', async (t) => {
  const { page, figure } = await visit(t, CUED, { reducedMotion: 'reduce' });
  const photograph = (name) =>
    figure.evaluate(async (element, key) => {
      globalThis[key] = await createImageBitmap(await element.toPNG({ width: 360 }));
    }, name);
  await photograph('opening');
  await page.getByRole('button', { name: 'unroll it' }).click();
  await until(() =>
    figure.evaluate((one) => one.params.roll === '0' && one.step === 1 && !one.playing),
  );
  await photograph('closing');
  const link = await read(figure, 'link');

  const address = await sharedText(page, 'Link');
  assert.ok(address.startsWith(`${page.url().split('#')[0]}#`), address);
  await page.getByLabel('Where it leads').selectOption('To the figure alone');
  assert.match(await sharedText(page, 'Link'), /workbench\.html#/);

  await (await share(page, 'Picture')).getByLabel('Width').selectOption('360');
  const gif = readFileSync(await saved(page, 'Picture', 'Moment as GIF'), 'base64');
  assert.equal(await read(figure, 'link'), link);
  const [first, middle, last] = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const pixels = (source) => {
      const pen = new OffscreenCanvas(90, 100).getContext('2d');
      pen.imageSmoothingQuality = 'high';
      pen.drawImage(source, 0, 0, 90, 100);
      return pen.getImageData(0, 0, 90, 100).data;
    };
    const distances = [];
    for (const frameIndex of [0, 32, decoder.tracks.selectedTrack.frameCount - 1]) {
      const frame = pixels(await createImageBitmap((await decoder.decode({ frameIndex })).image));
      const from = (still) =>
        pixels(still).filter((value, i) => Math.abs(value - frame[i]) > 40).length;
      distances.push({ opening: from(globalThis.opening), closing: from(globalThis.closing) });
    }
    return distances;
  }, gif);
  const said = JSON.stringify([first, middle, last]);
  assert.ok(5 * first.opening < Math.min(first.closing, middle.opening), said);
  assert.ok(5 * last.closing < Math.min(last.opening, middle.closing), said);

  await page.keyboard.press('Escape');
  await figure.evaluate((element) => element.act('>'));
  assert.match(await sharedText(page, 'Link'), /workbench\.html#/);
  await page.goto('about:blank');
  await page.goto(address);
  await until(async () => (await stateOf(figure)).params.roll === '0');
});

test('a share sheet is given the link and the files that it takes', async (t) => {
  const before = () => {
    globalThis.sent = [];
    navigator.canShare = ({ files }) => files?.[0].type !== 'text/html';
    navigator.share = async ({ url, files }) => globalThis.sent.push(url ?? files[0].name);
  };
  const { page, figure } = await visit(t, AUTHORED, { before });
  const link = await sharedText(page, 'Link');
  await page.getByRole('button', { name: 'Send…' }).click();
  const csv = readFileSync(await saved(page, 'File', 'Save CSV'), 'utf8');
  assert.equal(csv.match(/\r\n/g).length, (await read(figure, 'steps')) + 2);
  await page.getByRole('button', { name: 'Send it…' }).click();
  await saved(page, 'File', 'Save HTML');
  assert.equal(await page.getByRole('button', { name: 'Send it…' }).count(), 0);
  assert.deepEqual(await page.evaluate('sent'), [link, 'walk.csv']);
});

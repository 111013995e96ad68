// Share: whatever leaves the page opens again as it was.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { figures, open } from '../node/package.mjs';
import { read, server, visit } from './harness.mjs';
import { folder, fromDisk, MARKUP, saved, share, sharedText, stateOf } from './sharing.mjs';

/** @typedef {import('./harness.mjs').Page} Page */
/** @typedef {import('./harness.mjs').Locator} Locator */
/** @typedef {import('./harness.mjs').HalfTwist} HalfTwist */

const DRIVE =
  '<half-twist figure="drive" surface="mobius" room="*../.#." commands="&lt;v" step="1"></half-twist>';

/** The browser's own reading of a GIF. @param {Page} page @param {string} path */
function decodeGif(page, path) {
  return page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: 'image/gif' });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const count = decoder.tracks.selectedTrack?.frameCount ?? 0;
      const { image } = await decoder.decode({ frameIndex: count - 1 });
      const element = /** @type {HalfTwist} */ (document.querySelector('half-twist'));
      const pixels = (/** @type {CanvasImageSource} */ source) => {
        const pen = new OffscreenCanvas(190, 100).getContext('2d');
        if (!pen) throw new Error('There is no canvas.');
        pen.imageSmoothingQuality = 'high';
        pen.drawImage(source, 0, 0, 190, 100);
        return pen.getImageData(0, 0, 190, 100).data;
      };
      const last = pixels(await createImageBitmap(image));
      /** How many of the last frame's samples are far from the picture at a step. */
      const distance = async (/** @type {number} */ step) => {
        element.step = step;
        const picture = pixels(await createImageBitmap(await element.toPNG()));
        return picture.filter((value, i) => Math.abs(value - (last[i] ?? 0)) > 48).length;
      };
      return { count, fromStart: await distance(0), fromEnd: await distance(element.steps) };
    },
    readFileSync(path, 'base64'),
  );
}

test('Share loads when pressed, works by keyboard, and gives the focus back', async (t) => {
  const { page } = await visit(t, DRIVE, { permissions: ['clipboard-read', 'clipboard-write'] });
  const loaded = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => /dialog|offline/.test(name)),
    );
  assert.equal(await loaded(), false);
  const button = page.getByRole('button', { name: 'Share' });
  await button.press('Enter');
  await page.getByRole('dialog').waitFor();
  assert.equal(await loaded(), true);
  for (const key of ['ArrowRight', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await page.getByText('Copied.').waitFor();
  assert.equal(
    await page.evaluate(() => navigator.clipboard.readText()),
    await sharedText(page, 'Tag'),
  );
  await page.keyboard.press('Escape');
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  assert.ok(await button.evaluate((element) => element.matches(':focus')));
});

for (const colorScheme of /** @type {const} */ (['light', 'dark'])) {
  test(`every pane fits 320 px, and passes axe, in ${colorScheme}`, async (t) => {
    const { page } = await visit(t, DRIVE, { colorScheme, viewport: { width: 320, height: 568 } });
    await page.evaluate(axe.source);
    for (const pane of ['Link', 'Tag', 'Iframe', 'Picture', 'File']) {
      const dialog = await share(page, pane);
      assert.ok(
        await dialog.evaluate(
          (box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight,
        ),
        pane,
      );
      assert.deepEqual(
        await page.evaluate('axe.run().then((found) => found.violations.map(({ id }) => id))'),
        [],
        pane,
      );
    }
  });
}

test('the tag of every figure opens as the figure was', async (t) => {
  const { page, figure } = await visit(t, '<half-twist></half-twist>');
  const { page: article } = await visit(t, '<div></div>');
  for (const { id, presets } of await figures()) {
    const original = await open(id);
    if (presets.length > 0) original.act(`preset ${presets.at(-1)}`);
    original.step = Math.min(original.steps, 3);
    await figure.evaluate((element, link) => element.setAttribute('link', link), original.link);
    original.close();
    const tag = await sharedText(page, 'Tag');
    await page.keyboard.press('Escape');
    assert.ok(
      tag.startsWith(`<script type="module" src="${server.origin}/halftwist.js"></script>\n`),
    );
    await article
      .locator('main > div')
      .evaluate((holder, html) => Object.assign(holder, { innerHTML: html }) && 0, tag);
    const [copy, shown] = [await stateOf(article.locator('half-twist')), await stateOf(figure)];
    assert.deepEqual(copy.params, shown.params, id);
    assert.equal(copy.step, shown.step, id);
  }
});

test('the tag, the iframe, the link and the file have what the reader did, and markup stays text', async (t) => {
  const { page, figure } = await visit(t, DRIVE);
  await figure.evaluate((/** @type {HalfTwist} */ element, alt) => {
    element.setAttribute('alt', alt);
    element.act('<');
  }, MARKUP);
  const expected = await stateOf(figure);
  assert.equal(expected.facts.mirrored, true);
  const check = async (/** @type {Locator} */ copy) => {
    assert.deepEqual(await stateOf(copy), expected);
    assert.equal(await copy.getAttribute('alt'), MARKUP);
    assert.equal(await copy.evaluate(() => document.images.length), 0);
  };

  await check((await visit(t, await sharedText(page, 'Tag'))).figure);
  const { page: host } = await visit(t, await sharedText(page, 'Iframe'));
  await check(host.frameLocator('iframe').locator('half-twist'));
  const frameHeight = () => host.locator('iframe').evaluate((frame) => frame.clientHeight);
  const wide = await frameHeight();
  await host.setViewportSize({ width: 360, height: 700 });
  assert.ok((await frameHeight()) > wide, 'A phone needs a taller frame.');
  const file = await fromDisk(t, await saved(page, 'File', 'Save HTML'));
  await check(file.figure);

  assert.equal(await sharedText(file.page, 'Link'), await sharedText(page, 'Link'));
  await check((await fromDisk(t, await saved(file.page, 'File', 'Save HTML'))).figure);
  await host.goto(await sharedText(page, 'Link'));
  await host.locator('half-twist[link]').waitFor();
  assert.deepEqual(await stateOf(host.locator('half-twist')), expected);
});

test('markup in any parameter is refused as text, or stays text in the SVG', async (t) => {
  const { page, figure } = await visit(t, '<half-twist></half-twist>');
  for (const { id, params } of await figures()) {
    for (const { name } of params) {
      const strays = await page.evaluate(
        async ([figureId, param, markup]) => {
          const element = document.createElement('half-twist');
          element.setAttribute('figure', figureId);
          element.setAttribute(param, markup);
          document.querySelector('half-twist')?.replaceWith(element);
          const svg = await element.ready.then(
            () => element.toSVG(),
            () => '<svg/>',
          );
          const roots = [element.shadowRoot, new DOMParser().parseFromString(svg, 'image/svg+xml')];
          return roots.filter((root) => root?.querySelector('img, script, parsererror')).length;
        },
        /** @type {const} */ ([id, name, MARKUP]),
      );
      assert.equal(strays, 0, `${id} ${name}`);
    }
  }
  assert.notEqual(await figure.getByRole('alert').textContent(), '');
});

test('results are computed again where the figure is opened, from disk too', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="threshold" sizes="8,16" trials="200"></half-twist>',
  );
  await figure.evaluate((/** @type {HalfTwist} */ element) => element.run());
  const { facts } = await stateOf(figure);
  const copies = [
    await visit(t, await sharedText(page, 'Tag')),
    await fromDisk(t, await saved(page, 'File', 'Save HTML')),
  ];
  for (const copy of copies) {
    await copy.page.getByRole('button', { name: 'Done' }).waitFor();
    assert.deepEqual(await read(copy.figure, 'facts'), facts);
  }
});

test('halftwist html works from disk', async (t) => {
  const args = ['walk', '--surface', 'klein', '--step', '7'];
  const cli = (/** @type {string[]} */ ...all) =>
    execFileSync(process.execPath, ['dist/cli.js', ...all], { maxBuffer: 2 ** 26 });
  const path = join(folder, 'walk.html');
  writeFileSync(path, cli('html', ...args, '--alt', MARKUP));
  const { page, figure } = await fromDisk(t, path);
  const facts = { step: 7, steps: 28, ...(await stateOf(figure)).facts };
  assert.deepEqual(facts, JSON.parse(String(cli('facts', ...args))));
  await page.getByRole('application', { name: MARKUP }).waitFor();
  await page.getByRole('button', { name: 'Step forward' }).click();
  assert.equal(await read(figure, 'step'), 8);
  assert.match(await sharedText(page, 'Tag'), /src="halftwist\.js"/);
});

test('a page can say where its copy is served', async (t) => {
  const { page } = await visit(t, `<meta name="halftwist-home" content="/figures">${DRIVE}`);
  assert.ok(
    (await sharedText(page, 'Link')).startsWith(`${server.origin}/figures/workbench.html#1.`),
  );
});

test('SVG and PNG take the chosen width and theme, under a strict policy', async (t) => {
  const headers = {
    'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
  };
  const before = () =>
    addEventListener('securitypolicyviolation', ({ blockedURI }) =>
      reportError(new Error(blockedURI)),
    );
  const { page, figure } = await visit(t, DRIVE, { headers, before });
  const dialog = await share(page, 'Picture');
  await dialog.getByLabel('Width').selectOption('360');
  await dialog.getByLabel('Theme').selectOption('dark');
  assert.equal(
    readFileSync(await saved(page, 'Picture', 'Save SVG'), 'utf8'),
    await figure.evaluate((/** @type {HalfTwist} */ element) =>
      element.toSVG({ width: 360, theme: 'dark' }),
    ),
  );
  const { width, data } = PNG.sync.read(readFileSync(await saved(page, 'Picture', 'Save PNG')));
  assert.deepEqual([width, data.readUIntBE(4 * (3 * width + 100), 3)], [720, 0x1c1f26]);
  assert.match(await saved(page, 'File', 'Save HTML'), /drive\.html$/);
});

function withoutWebGL() {
  const { getContext } = HTMLCanvasElement.prototype;
  Object.assign(HTMLCanvasElement.prototype, {
    /** @param {string} kind @param {unknown} options */
    getContext(kind, options) {
      return kind === '2d' ? Reflect.apply(getContext, this, [kind, options]) : null;
    },
  });
}

for (const [how, before] of Object.entries({ with: undefined, without: withoutWebGL })) {
  test(`the GIF moves between steps, and ends on the last, ${how} WebGL`, async (t) => {
    const { page, figure } = await visit(t, DRIVE, { before });
    const path = await saved(page, 'Picture', 'Save the replay as GIF');
    assert.equal(await read(figure, 'step'), 1);
    const { count, fromStart, fromEnd } = await decodeGif(page, path);
    assert.ok(count > 6 && count <= 300, `${count} frames`);
    assert.ok(10 * fromEnd < fromStart, `${fromEnd} from the end, ${fromStart} from the start`);
  });
}

test('a recording shows its progress, and can be stopped', async (t) => {
  const { page } = await visit(t, '<half-twist figure="walk"></half-twist>');
  page.on('download', () => assert.fail('It was saved all the same.'));
  const dialog = await share(page, 'Picture');
  await dialog.getByRole('button', { name: 'GIF' }).click();
  await dialog.locator('progress:not([value="0"])').waitFor();
  await dialog.getByRole('button', { name: 'Stop' }).click();
  await dialog.getByRole('button', { name: 'GIF' }).waitFor();
  assert.equal(await dialog.getByRole('progressbar').count(), 0);
});

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { browser, pixels, server } from './harness.mjs';

/** @typedef {import('playwright-core').Page} Page */

const WIDE = { width: 1280, height: 720 };
const PHONE = { width: 360, height: 720 };
const PAPER = { light: 0xf7f6f1, dark: 0x1c1f26 };

/**
 * @param {import('node:test').TestContext} t @param {string} essay
 * @param {import('playwright-core').BrowserContextOptions & { blocked?: string }} options
 */
async function open(t, essay, { blocked, ...options }) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  t.after(() => page.close());
  if (blocked) await page.route(blocked, (route) => route.abort());
  await page.goto(`${server.origin}/${essay}`);
  return page;
}

/** @param {Page} page @param {'light' | 'dark'} theme @param {string} shape */
async function checkPosters(page, theme, shape) {
  const posters = await page.locator('half-twist').evaluateAll(async (figures) => {
    const images = figures.flatMap((figure) => figure.querySelector('img') ?? []);
    for (const image of images) image.loading = 'eager';
    await Promise.all(images.map((image) => image.decode()));
    return images.map((image) => {
      const small = new OffscreenCanvas(100, 100).getContext('2d');
      small?.drawImage(image, 0, 0, 100, 100);
      const colours = new Set(
        new Uint32Array(small?.getImageData(0, 0, 100, 100).data.buffer ?? []),
      );
      const { currentSrc, alt, offsetHeight } = image;
      return { currentSrc, alt, offsetHeight, colours: colours.size };
    });
  });
  assert.equal(posters.length, await page.locator('half-twist').count());
  for (const { currentSrc, alt, offsetHeight, colours } of posters) {
    assert.ok(currentSrc.endsWith(`-${shape}-${theme}.svg`), currentSrc);
    assert.match(alt, /\S+ \S+ \S+/, currentSrc);
    assert.ok(offsetHeight > 60 && colours > 10, `${currentSrc} shows too little`);
  }
  const seen = await pixels(page.locator('half-twist img').first());
  const bare = seen.count(PAPER[theme]) / (seen.data.length / 4);
  assert.ok(bare > 0.01 && bare < 0.99, `The first is ${bare} bare paper.`);
}

/** @param {Page} page */
function boxes(page) {
  return page
    .locator('half-twist')
    .evaluateAll((figures) =>
      figures.map(({ id, offsetWidth, offsetHeight }) => `${id} ${offsetWidth}×${offsetHeight}`),
    );
}

for (const essay of ['index.html', 'atlas.html', 'ring.html', 'polyforms.html']) {
  test(`without scripts, every figure of ${essay} shows a picture`, async (t) => {
    await checkPosters(
      await open(t, essay, { viewport: WIDE, javaScriptEnabled: false }),
      'light',
      'wide',
    );
  });

  test(`without the wasm, every figure of ${essay} shows a picture`, async (t) => {
    await checkPosters(
      await open(t, essay, { viewport: PHONE, colorScheme: 'dark', blocked: '**/*.wasm' }),
      'dark',
      'narrow',
    );
  });

  test(`the figures of ${essay} have their sizes before any script has come`, async (t) => {
    const before = await open(t, essay, { blocked: '**/*.js' });
    const after = await open(t, essay, { blocked: '**/runtime-*.js' });
    await after.evaluate(() => customElements.whenDefined('half-twist').then(() => {}));
    for (const size of [WIDE, { width: 700, height: 900 }, PHONE]) {
      for (const page of [before, after]) await page.setViewportSize(size);
      assert.deepEqual(await boxes(before), await boxes(after));
    }
  });

  test(`the build counts all that ${essay} loads to show and cue a figure`, async (t) => {
    const { files } = JSON.parse(readFileSync('build/dist.json', 'utf8'));
    const page = await open(t, essay, { viewport: WIDE });
    await page.locator('button[data-cue]:visible').first().click();
    await page.waitForLoadState('networkidle');
    await page
      .locator('half-twist')
      .first()
      .evaluate((figure) => Reflect.get(figure, 'ready').then(() => {}));
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => `dist${new URL(name).pathname}`),
    );
    assert.ok(loaded.some((file) => file.endsWith('.wasm')));
    assert.deepEqual(
      loaded.filter((file) => !files[essay].includes(file) && /\.(js|wasm)$/.test(file)),
      [],
    );
  });
}

test('a dark page prints its light posters', async (t) => {
  const page = await open(t, 'index.html', { colorScheme: 'dark', blocked: '**/*.js' });
  await page.emulateMedia({ media: 'print' });
  await page.waitForFunction(() =>
    document.querySelector('img')?.currentSrc.endsWith('-wide-light.svg'),
  );
  assert.ok(await page.locator('half-twist img').first().isVisible());
});

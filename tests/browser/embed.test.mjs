// embed.html, the poster, and print.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { open } from '../node/package.mjs';
import { frames, pixels, read, server, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').HalfTwist} HalfTwist */

const ROOM = '..../..#./..*./....';

/** @param {import('node:test').TestContext} t @param {string} rest  Of the address. */
async function embed(t, rest, size = 'width="760" height="520"') {
  const { page } = await visit(
    t,
    `<iframe title="A figure" ${size} src="embed.html${rest}"></iframe>`,
  );
  const figure = page.frameLocator('iframe').locator('half-twist');
  await figure.evaluate((/** @type {HalfTwist} */ element) => element.ready.catch(() => {}));
  await frames(page);
  return { page, figure };
}

test('it takes parameters as query keys, or a link', async (t) => {
  const params = { surface: 'klein', room: ROOM };
  const walk = await open('walk', params);
  walk.step = 9;
  const addresses = [
    `?${new URLSearchParams({ figure: 'walk', ...params, step: '9' })}`,
    `?surface=klein&room=${ROOM}&step=9`,
    `?link=${walk.link}`,
    `?theme=dark#${walk.link}`,
  ];
  for (const rest of addresses) {
    assert.equal(await read((await embed(t, rest)).figure, 'link'), walk.link, rest);
  }
});

test('no other key becomes an attribute, and a bad value is shown as text', async (t) => {
  const { figure } = await embed(
    t,
    `?onclick=alert(1)&style=color:red&surface=${encodeURIComponent('<b>x</b>')}`,
  );
  assert.deepEqual(await figure.evaluate((element) => element.getAttributeNames()), ['surface']);
  assert.match((await figure.getByRole('alert').textContent()) ?? '', /<b>x<\/b>/);
});

test('it fits its frame, with the controls and the caption in sight', async (t) => {
  for (const [width, height] of [
    [760, 560],
    [760, 320],
    [320, 560],
    [320, 420],
  ]) {
    const { figure } = await embed(t, '?figure=walk&step=5', `width="${width}" height="${height}"`);
    const spare = await figure
      .locator('[part=caption]')
      .evaluate((caption) => innerHeight - caption.getBoundingClientRect().bottom);
    assert.ok(Math.abs(spare) < 1, `${spare} px to spare in ${width}×${height}`);
  }
});

test('in too small a frame it scrolls, and the picture keeps a size that can be read', async (t) => {
  const { page, figure } = await embed(t, '?figure=ring', 'width="320" height="300"');
  const stage = figure.getByRole('application');
  await until(async () => ((await stage.boundingBox())?.height ?? 0) >= 180);
  await stage.hover();
  await page.mouse.wheel(0, 400);
  await until(() => figure.locator('[part=frame]').evaluate((frame) => frame.scrollTop > 0));
});

test('it lets go of its GL context when off screen, and takes one again when it next draws', async (t) => {
  const before = () => {
    const { getContext } = HTMLCanvasElement.prototype;
    const contexts = new Set();
    Object.assign(window, {
      liveContexts: () => [...contexts].filter((gl) => !gl.isContextLost()).length,
    });
    Object.assign(HTMLCanvasElement.prototype, {
      /** @param {string} kind @param {unknown} options */
      getContext(kind, options) {
        const context = Reflect.apply(getContext, this, [kind, options]);
        if (kind === 'webgl2') contexts.add(context);
        return context;
      },
    });
  };
  const body =
    '<iframe title="A figure" width="700" height="520" src="embed.html"></iframe><div style="height: 4000px"></div>';
  const { page } = await visit(t, body, { before });
  const holds = (/** @type {number} */ count) =>
    until(async () => (await page.frames()[1]?.evaluate('liveContexts()')) === count);
  await holds(1);
  const first = await pixels(page.locator('iframe'));
  await page.evaluate(() => scrollTo(0, 3000));
  await holds(0);
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok(first.data.equals((await pixels(page.locator('iframe'))).data));
  const figure = page.frameLocator('iframe').locator('half-twist');
  await figure.evaluate((element) => Object.assign(element, { step: 1 }).step);
  await holds(1);
  await figure.evaluate((element) => Object.assign(element, { step: 0 }).step);
  await until(async () => first.data.equals((await pixels(page.locator('iframe'))).data));
});

test('an <img> child is the poster until the figure is ready, and nothing moves', async (t) => {
  const { page } = await visit(t, '<div></div>');
  /** @type {import('playwright-core').Route[]} */
  const held = [];
  await page.route(`${server.origin}/halftwist-floor.wasm`, (route) => held.push(route));
  await page.locator('main > div').evaluate((holder) => {
    holder.innerHTML = '<half-twist><img src="site/icon.svg" alt="A poster"></half-twist>';
  });
  const [figure, poster] = [page.locator('half-twist'), page.getByAltText('A poster')];
  await until(async () => held.length > 0);
  assert.ok(await poster.isVisible());
  const reserved = await figure.boundingBox();
  await held[0]?.continue();
  await poster.waitFor({ state: 'hidden' });
  assert.deepEqual(await figure.boundingBox(), reserved);
});

test('a figure prints, even one that the reader never scrolled to', async (t) => {
  const body =
    '<half-twist></half-twist><div style="height: 3000px"></div><half-twist figure="drive"></half-twist>';
  const { page, figure } = await visit(t, body, { wait: false });
  await figure.getByRole('application').waitFor();
  const far = page.locator('half-twist').last();
  assert.equal(await read(far, 'figureId'), undefined);
  const words = execFileSync('pdftotext', ['-', '-'], { input: await page.pdf() }).toString();
  assert.equal(await read(far, 'figureId'), 'drive');
  assert.ok(words.replace(/\s+/g, ' ').includes(await read(far, 'caption')));
});

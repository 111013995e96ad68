// The figure in other people's layouts: its width, its height, and its buttons in a narrow column.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures, open } from '../node/package.mjs';
import { frames, pixels, read, until, visit } from './harness.mjs';

/** @typedef {import('./harness.mjs').HalfTwist} HalfTwist */
/** @typedef {import('./harness.mjs').Locator} Locator */

const WALK = '<half-twist></half-twist>';

/** @param {Locator} part */
async function box(part) {
  const found = await part.boundingBox();
  assert.ok(found, `${part} is displayed`);
  return found;
}

test('it fills a column, and where a parent asks for its width it takes up to 760 px', async (t) => {
  const parents = [
    `<div style="display: flex; justify-content: center">${WALK}</div>`,
    `<div style="display: flex; flex-direction: column; align-items: center">${WALK}</div>`,
    `<div style="display: grid; place-items: center">${WALK}</div>`,
    `<div style="display: flow-root"><half-twist style="float: right"></half-twist></div>`,
    `<div><half-twist style="display: inline-block"></half-twist></div>`,
    `<figure style="display: table; margin: 0">${WALK}</figure>`,
    `<table style="border-spacing: 0"><tr><td style="padding: 0">${WALK}</table>`,
  ];
  const { page } = await visit(t, WALK + parents.join(''));
  for (const column of [1100, 304]) {
    await page.setViewportSize({ width: column + 16, height: 900 });
    const widths = await page
      .locator('[part=frame]')
      .evaluateAll((all) => all.map((frame) => frame.getBoundingClientRect().width));
    assert.deepEqual(widths, [column, ...parents.map(() => Math.min(column, 760))]);
  }
});

test('a caption keeps its room at one width, and gives it back at another, seen or not', async (t) => {
  const { page, figure } = await visit(
    t,
    '<half-twist figure="forest"></half-twist><div style="height: 4000px"></div>',
    {
      before: () => addEventListener('error', ({ message }) => Promise.reject(new Error(message))),
    },
  );
  const caption = figure.locator('[part=caption]');
  const heightAt = async (/** @type {number} */ width) => {
    await page.setViewportSize({ width, height: 900 });
    await frames(page);
    return (await box(caption)).height;
  };
  const wide = await heightAt(800);
  for (const top of [3000, 0]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    assert.ok((await heightAt(260)) > wide);
    assert.equal(await heightAt(800), wide);
  }
  const tall = await heightAt(260);
  await caption.evaluate((element) => element.replaceChildren('Short.'));
  assert.equal(await heightAt(260), tall);
});

/** The places of a figure's controls. @param {Locator} figure */
function controlsIn(figure) {
  return figure.locator('.twin').evaluateAll((all) =>
    all.map((twin) => {
      const {
        offsetLeft: x,
        offsetTop: y,
        offsetWidth,
        offsetHeight,
      } = /** @type {HTMLElement} */ (twin);
      const name = twin.firstElementChild?.ariaLabel ?? twin.textContent;
      return { name, x, y, right: x + offsetWidth, bottom: y + offsetHeight };
    }),
  );
}

test('on a 320 px screen no controls overlap, none is cut off, and no wrapped button is alone', async (t) => {
  const { page, figure } = await visit(t, WALK, { viewport: { width: 320, height: 1200 } });
  for (const { id, presets } of await figures()) {
    const other = await open(id);
    const links = [other.link];
    if (presets.length > 0) other.act(`preset ${presets.at(-1)}`);
    links.push(other.link);
    other.close();
    for (const [link, controls, width] of /** @type {const} */ ([
      [links[0], 'full', 288],
      [links[1], 'full', 320],
      [links[1], 'compact', 288],
    ])) {
      await figure.evaluate(
        (/** @type {HalfTwist} */ element, attributes) => {
          for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
          return element.ready;
        },
        { link: String(link), controls, style: `width: ${width}px` },
      );
      await frames(page, 2);
      const all = await controlsIn(figure);
      assert.ok(
        all.some(({ name }) => name === 'Undo'),
        id,
      );
      for (const one of all) {
        const where = `${one.name} in ${id}, ${controls}, at ${width} px`;
        const row = all.filter(
          (next) => next !== one && next.y < one.bottom && one.y < next.bottom,
        );
        assert.ok(one.x >= 0 && one.right <= width, where);
        assert.deepEqual(
          row.filter(({ x, right }) => x < one.right - 1 && one.x < right - 1),
          [],
          where,
        );
        if (['Share', 'Undo', 'More', 'Reset', 'Find one'].includes(one.name))
          assert.ok(row.length > 0, where);
      }
    }
  }
});

test('Undo is in sight in a replay and in a toy, and keeps its place', async (t) => {
  const { page, figure } = await visit(t, WALK, { viewport: { width: 800, height: 1200 } });
  const undo = figure.locator('.twin').getByRole('button', { name: 'Undo' });
  for (const [id, action] of [
    ['walk', 'set surface torus'],
    ['ring', 'e1'],
  ]) {
    for (const controls of ['full', 'compact']) {
      for (const width of [760, 288]) {
        await page.locator('main').evaluate((main, html) => {
          main.innerHTML = html;
        }, `<half-twist figure="${id}" controls="${controls}" style="width: ${width}px"></half-twist>`);
        const place = await box(undo);
        const before = await read(figure, 'params');
        await figure.evaluate(
          (/** @type {HalfTwist} */ element, text) => element.act(String(text)),
          action,
        );
        await until(() => undo.isEnabled());
        assert.deepEqual(await box(undo), place);
        await undo.click();
        assert.deepEqual(await read(figure, 'params'), before);
        await until(() => undo.isDisabled());
        assert.deepEqual(await box(undo), place);
      }
    }
  }
});

test('with More open it stays within the size that GL allows, and is drawn to its foot', async (t) => {
  const before = () => {
    const { getParameter } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      Object.assign(globalThis, { sharedCanvas: this.canvas });
      return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
    };
  };
  const { page, figure } = await visit(
    t,
    '<half-twist style="--halftwist-surface: #f0f"></half-twist>',
    {
      before,
      viewport: { width: 360, height: 1400 },
      deviceScaleFactor: 3,
    },
  );
  const sharpness = () =>
    figure
      .locator('canvas')
      .first()
      .evaluate((/** @type {HTMLCanvasElement} */ canvas) => canvas.width / canvas.clientWidth);
  assert.equal(await sharpness(), 3);
  await page.getByRole('button', { name: 'More' }).click();
  await until(async () => (await sharpness()) < 3);
  assert.ok(Number(await page.evaluate('sharedCanvas.height')) <= 2048);
  const last = await pixels(page.getByRole('button', { name: 'Full screen' }));
  assert.ok(last.count(0xff00ff) > last.data.length / 8);
  await page.getByRole('button', { name: 'More' }).click();
  await until(async () => (await sharpness()) === 3);
});

test('SVGs that are inlined together each keep their own clips', async (t) => {
  const svgs = [];
  for (const { id } of await figures()) {
    const figure = await open(id);
    svgs.push(figure.toSVG({ width: 400 }), figure.toSVG({ width: 700 }));
    figure.close();
  }
  const { page } = await visit(t, svgs.join(''));
  assert.equal(await page.locator('svg svg').count(), 0);
  const ownClips = await page.locator('[clip-path]').evaluateAll((groups) =>
    groups.map((group) => {
      const selector = String(group.getAttribute('clip-path')).slice('url('.length, -1);
      const clips = document.querySelectorAll(`clipPath${selector}`);
      return clips.length === 1 && clips[0]?.closest('svg') === group.closest('svg');
    }),
  );
  assert.deepEqual(new Set(ownClips), new Set([true]));
});

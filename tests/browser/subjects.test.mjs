// Each subject has a wasm of its own, and a page fetches only those that it shows.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../node/package.mjs';
import { costs, countingCosts, frames, pixels, read, until, visit } from './harness.mjs';

const tag = (/** @type {string} */ id) => `<half-twist figure="${id}"></half-twist>`;

/** The subjects whose wasm or glue has been fetched, once for each file. @param {import('./harness.mjs').Page} page */
function fetched(page) {
  return page.evaluate(() =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => /halftwist-(\w+)(-|\.wasm)/.exec(name)?.[1] ?? [])
      .sort(),
  );
}

test('a page fetches its own subject, and another when a figure of that is added', async (t) => {
  const { page, figure } = await visit(t, tag('ring') + tag('thompson'), {
    before: countingCosts,
    reducedMotion: 'reduce',
    viewport: { width: 800, height: 2400 },
  });
  assert.deepEqual(await fetched(page), ['ring', 'ring']);
  const before = await pixels(figure);

  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), tag('walk'));
  await page.locator('[figure=walk]').getByRole('button', { name: 'Step forward' }).click();
  assert.deepEqual(await fetched(page), ['floor', 'floor', 'ring', 'ring']);
  await page.evaluate(() => dispatchEvent(new Event('resize')));
  await frames(page, 6);
  assert.equal((await costs(page)).contexts, 2);
  assert.ok((await pixels(figure)).data.equals(before.data));
});

test('a link alone, even escaped in an address, says which subject to fetch', async (t) => {
  const { link } = await open('dice');
  const address = encodeURIComponent(`https://1.example/v2.0/workbench.html#${link}`);
  const { page, figure } = await visit(t, `<half-twist link="${address}"></half-twist>`);
  assert.equal(await read(figure, 'figureId'), 'dice');
  assert.deepEqual(await fetched(page), ['polyform', 'polyform']);
});

test('an element goes from subject to subject, and looks as a new one would', async (t) => {
  const options = { reducedMotion: /** @type {const} */ ('reduce') };
  const { page, figure } = await visit(t, tag('walk'), options);
  const seen = await figure.evaluate(
    async (element, link) => {
      element.setAttribute('figure', 'ring');
      const early = await Promise.resolve()
        .then(() => element.facts)
        .catch(({ message }) => message);
      const ready = element.ready;
      element.setAttribute('figure', 'gray');
      await ready;
      const overtaking = element.figureId;
      element.link = link;
      await element.ready;
      return [early, overtaking, element.figureId];
    },
    (await open('ring')).link,
  );
  assert.deepEqual(seen, ['This figure is not open yet: await its `ready` first.', 'gray', 'ring']);
  await frames(page);
  const switched = await pixels(figure);
  const fresh = await visit(t, tag('ring'), options);
  assert.ok((await pixels(fresh.figure)).data.equals(switched.data));
});

test('a subject that fails to load spoils no other, and can be retried', async (t) => {
  const { page, figure } = await visit(t, tag('walk'));
  await page.route(/ring\.wasm/, (route) => route.fulfill({ status: 503 }));
  const turnTo = (/** @type {string} */ id) =>
    figure.evaluate((element, name) => {
      element.setAttribute('figure', name);
      return element.ready.then(
        () => element.figureId,
        ({ message }) => message,
      );
    }, id);
  assert.match(await turnTo('ring'), /could not load .*503/);
  assert.equal(await turnTo('cover'), 'cover');
  assert.equal(await page.getByRole('alert').textContent(), '');
  await turnTo('ring');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Retry' }).click();
  await until(async () => (await read(figure, 'figureId')) === 'ring');
});

test('a misspelt figure gets the nearest name of any subject, with no more fetched', async (t) => {
  const { page } = await visit(t, tag('ring') + tag('tilling'));
  assert.match(String(await page.getByRole('alert').last().textContent()), /mean “tiling”/);
  assert.deepEqual(await fetched(page), ['ring', 'ring']);
});

test('a far figure of another subject is ready to print once any has started', async (t) => {
  const far = `<p style="height: 5000px"></p>${tag('ring')}`;
  const { page } = await visit(t, tag('walk') + far, { wait: false });
  await until(async () => (await fetched(page)).length === 4);
  await until(() =>
    page.evaluate(() => {
      dispatchEvent(new Event('beforeprint'));
      return document.querySelector('[figure=ring]').figureId;
    }),
  );
});

// docs/article.html, read through as a reader would on a phone.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { read, server, until, visit } from './harness.mjs';

const ARTICLE = readFileSync('docs/article.html', 'utf8');

/** Also returns the files that it has fetched. */
async function visitArticle(t) {
  const { page } = await visit(t, '', {
    reducedMotion: 'reduce',
    viewport: { width: 360, height: 720 },
  });
  const fetched = new Set();
  const complaints = [];
  page.on('request', (request) => fetched.add(new URL(request.url()).pathname));
  page.on(
    'console',
    (message) => /warn|error/.test(message.type()) && complaints.push(message.text()),
  );
  t.after(() =>
    assert.deepEqual(
      complaints.filter((text) => !text.includes('GL')),
      [],
    ),
  );
  await page.route('**/article.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: ARTICLE.replace('../dist/', '') }),
  );
  await page.goto(`${server.origin}/article.html`);
  await readyAll(page);
  return { page, fetched };
}

function readyAll(page) {
  return page.evaluate(() =>
    Promise.all([...document.querySelectorAll('half-twist')].map((figure) => figure.ready)),
  );
}

test('the example article reads through, with no script of its own', async (t) => {
  assert.equal(ARTICLE.match(/<script/g).length, 1);
  const { page } = await visitArticle(t);
  assert.equal(await page.locator('#strip').getByRole('button').count(), 0);

  const lap = page.locator('#lap');
  await lap.getByRole('slider').press('Home');
  await lap.getByText('reads as an F should').last().waitFor({ state: 'attached' });
  await lap.getByRole('slider').press('ArrowRight');
  await lap.getByText('It has cleaned 2 fields.').first().waitFor();
  await lap.getByRole('slider').press('End');
  await until(async () => (await read(lap, 'facts')).mirrored);
  await page.keyboard.press('ArrowUp');
  assert.equal(await read(lap, 'steps'), 7);

  const glue = page.locator('#glue');
  for (const [words, steps, mirrored] of [
    ['no twist', 7, false],
    ['half a twist', 7, true],
    ['a second lap', 14, false],
  ]) {
    await page.getByRole('button', { name: words }).click();
    await until(() =>
      glue.evaluate(
        (figure, end) => figure.step === end.steps && figure.facts.mirrored === end.mirrored,
        { steps, mirrored },
      ),
    );
    assert.equal((await read(glue, 'facts')).col, 3);
  }

  const search = page.locator('#search');
  const found = [];
  for (const scene of await page.locator('[data-scene]').all()) {
    await scene.evaluate((one) => scrollBy(0, one.getBoundingClientRect().top - 450));
    const cue = await scene.getAttribute('data-scene');
    await until(() => search.evaluate((figure, text) => figure.lastCue?.text === text, cue));
    found.push((await read(search, 'facts')).found);
  }
  assert.ok(found[0] < found[1] && found[1] < found[2]);
  assert.equal(found[2], 2 * (await read(search, 'facts')).fields);
});

test('the example article loads nothing that the floor essay does not', async (t) => {
  const { page, fetched } = await visitArticle(t);
  const byArticle = [...fetched].filter((path) => /\.(js|wasm)$/.test(path));
  fetched.clear();
  await page.goto(`${server.origin}/index.html`);
  await readyAll(page);
  await until(async () => byArticle.every((path) => fetched.has(path)));
  assert.ok(byArticle.includes('/halftwist-floor.wasm'));
});

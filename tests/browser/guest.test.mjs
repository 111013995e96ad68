// A figure loads politely, shares the page with others, and costs nothing at rest.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';
import { serve } from '../../scripts/lib/serve.mjs';
import { costs, countingCosts, frames, pixels, read, until, visit } from './harness.mjs';

const WALK = '<half-twist figure="walk"></half-twist>';
const EXPERIMENT = '<half-twist figure="threshold" sizes="8" trials="50"></half-twist>';
const FILLER = `<p>${'<br>'.repeat(200)}</p>`;
const PAPER = 0xf7f6f1;

/** @param {import('./harness.mjs').Page} page */
function loaded(page) {
  return page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
}

test('until a figure is near, a page loads at most 15 kB of script and no wasm', async (t) => {
  const { page, figure } = await visit(t, FILLER + WALK, { wait: false });
  await frames(page, 10);
  const files = (await loaded(page)).filter((name) => !name.endsWith('.svg'));
  assert.ok(files.every((name) => name.endsWith('.js')));
  let bytes = 0;
  for (const name of files) bytes += gzipSync(await (await fetch(name)).arrayBuffer()).length;
  assert.ok(bytes > 0 && bytes <= 15_000, `${bytes} bytes`);

  await figure.scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'Play' }).waitFor();
});

test('loading leaves the title, address, focus and scroll position alone', async (t) => {
  const { page } = await visit(t, `${FILLER}<input aria-label="Comment"><div></div>${FILLER}`);
  await page.getByRole('textbox').focus();
  const look = () =>
    page.evaluate(() => [
      document.title,
      location.href,
      document.activeElement?.localName,
      scrollY,
    ]);
  const before = await look();
  await page
    .locator('div')
    .evaluate((slot, tag) => slot.insertAdjacentHTML('beforeend', tag), WALK);
  await page.getByRole('button', { name: 'Play' }).waitFor();
  assert.deepEqual(await look(), before);
});

test('thirty figures use one context and stay independent, beside a host #canvas', async (t) => {
  const { page } = await visit(
    t,
    `<canvas id="canvas" width="50" height="20"></canvas>${WALK.repeat(30)}`,
    { before: countingCosts },
  );
  const figures = page.locator('half-twist');
  await figures.nth(19).getByRole('button', { name: 'Step forward' }).click();
  const steps = await page.evaluate(() =>
    [...document.querySelectorAll('half-twist')].map(({ step }) => step),
  );
  assert.deepEqual(
    steps,
    Array.from({ length: 30 }, (_, i) => Number(i === 19)),
  );
  for (const one of [figures.first(), figures.last()])
    assert.ok((await pixels(one)).count(0x1668b5) > 500);
  assert.equal((await costs(page)).contexts, 1);
  assert.equal(
    await page.locator('#canvas').evaluate((canvas) => canvas.outerHTML),
    '<canvas id="canvas" width="50" height="20"></canvas>',
  );
});

test('a bordered, padded figure starts in a closed <details> and survives 20 resizes', async (t) => {
  const tag = '<half-twist figure="walk" style="border: 3px solid; padding: 7px"></half-twist>';
  const { page, figure } = await visit(t, `<details><summary>Show</summary>${tag}</details>`);
  await page.getByText('Show').click();
  await page.getByRole('button', { name: 'Play' }).waitFor();
  await frames(page);
  const box = await figure.boundingBox();
  const before = await pixels(figure);
  for (let i = 19; i >= 0; i--) {
    await page.setViewportSize({ width: 800 - ((i * 97) % 480), height: 900 });
    await frames(page, 2);
  }
  assert.deepEqual(await figure.boundingBox(), box);
  assert.ok((await pixels(figure)).data.equals(before.data));
});

test('a strict content security policy is never violated', async (t) => {
  const { page } = await visit(t, WALK + EXPERIMENT, {
    headers: {
      'content-security-policy': "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'",
    },
    before: () =>
      addEventListener('securitypolicyviolation', (event) =>
        reportError(new Error(event.violatedDirective)),
      ),
  });
  await page.getByRole('button', { name: 'More' }).first().click();
  await page.getByRole('button', { name: 'Run' }).click();
  await page.getByRole('button', { name: 'Done' }).waitFor();
  assert.equal(
    await page.evaluate(async () => (await document.querySelector('half-twist')?.toPNG())?.type),
    'image/png',
  );
  assert.ok((await pixels(page.locator('half-twist').first())).count(PAPER) > 10_000);
});

test('the wasm is fetched once, as plain bytes from a sub-path of another origin', async (t) => {
  let requests = 0;
  const other = await serve(0, (request, response) => {
    request.url = request.url?.startsWith('/lib/v1/') ? request.url.slice(7) : '/elsewhere';
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (request.url.endsWith('.wasm')) {
      requests++;
      response.setHeader('Content-Type', 'application/octet-stream');
    }
    return false;
  });
  t.after(other.close);
  const { page, figure } = await visit(t, EXPERIMENT + WALK, {
    script: `${other.origin}/lib/v1/halftwist.js`,
  });
  await page.evaluate(() => document.querySelector('half-twist')?.run());
  assert.equal((await read(figure, 'facts')).results[0].trials, 50);
  assert.ok(page.workers().length > 0);
  assert.equal(requests, 1);
});

test('a missing wasm gets a readable message', async (t) => {
  const other = await serve(0, (request, response) => {
    request.url = request.url?.replace('.wasm', '.gone');
    response.setHeader('Access-Control-Allow-Origin', '*');
    return false;
  });
  t.after(other.close);
  const { page } = await visit(t, WALK, { script: `${other.origin}/halftwist.js` });
  assert.match(
    String(await page.getByRole('alert').textContent()),
    /could not load .*halftwist-floor\.wasm.*404/,
  );
});

test('no frame is drawn or asked for while paused or off screen', async (t) => {
  const { page, figure } = await visit(t, WALK + FILLER, { before: countingCosts });
  const assertAtRest = async () => {
    await frames(page, 6);
    const before = await costs(page);
    await page.waitForTimeout(400);
    assert.deepEqual(await costs(page), before);
  };
  await assertAtRest();
  await page.getByRole('button', { name: 'Play' }).click();
  await until(async () => (await read(figure, 'step')) > 1);
  await page.evaluate(() => scrollTo(0, 2000));
  await assertAtRest();

  const step = await read(figure, 'step');
  await page.evaluate(() => scrollTo(0, 0));
  await until(async () => (await read(figure, 'step')) > step);
});

test('a hundred mounts leave memory flat', async (t) => {
  const { page } = await visit(t, '', {
    before: countingCosts,
    viewport: { width: 360, height: 700 },
  });
  const cdp = await page.context().newCDPSession(page);
  /** @param {number} times */
  const afterMounting = async (times) => {
    await page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        document.body.innerHTML = '<half-twist figure="percolation" size="128"></half-twist>';
        await document.querySelector('half-twist')?.ready;
      }
      document.body.replaceChildren();
    }, times);
    await frames(page);
    await cdp.send('HeapProfiler.collectGarbage');
    return { ...(await cdp.send('Memory.getDOMCounters')), ...(await costs(page)) };
  };
  const early = await afterMounting(5);
  const late = await afterMounting(100);
  assert.equal(late.bytes, early.bytes);
  assert.ok(late.nodes < early.nodes + 200, `${early.nodes} nodes became ${late.nodes}`);
  assert.ok(late.jsEventListeners < early.jsEventListeners + 100);
});

test('a figure that is moved keeps the reader’s state', async (t) => {
  const { page, figure } = await visit(t, WALK);
  await page.getByRole('button', { name: 'Step forward' }).click();
  const link = await read(figure, 'link');
  await figure.evaluate((element) => document.body.append(element));
  await page.getByRole('button', { name: 'Play' }).waitFor();
  assert.equal(await read(figure, 'link'), link);
});

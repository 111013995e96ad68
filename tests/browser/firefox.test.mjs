// The main paths in Firefox: with WebGL, on a virtual screen, and with WebGL switched off.
import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { PNG } from 'pngjs';
import puppeteer from 'puppeteer-core';
import { virtualScreen } from '../../scripts/lib/browsers.mjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { fail, which } from '../../scripts/lib/shell.mjs';
import { CLEARED_ROOM, CORNERS, cornersIn } from './corners.mjs';
import { FAULTS, faultShownFor } from './lab.mjs';

const ARTICLE = `<!doctype html><title>An article</title><script type="module" src="halftwist.js"></script>
  ${CORNERS}<input><half-twist figure="threshold" sizes="8" trials="50"></half-twist>${'<br>'.repeat(200)}`;

const executablePath =
  process.env.FIREFOX ??
  which('firefox-esr') ??
  which('firefox') ??
  fail('Firefox is missing: install it, or set FIREFOX to its path.');
const server = await serve(0, (request, response) => {
  if (request.url === '/article')
    response.writeHead(200, { 'content-type': 'text/html' }).end(ARTICLE);
  return request.url === '/article';
});
after(server.close);

/** Headless Firefox on Linux has no WebGL. @param {import('node:test').TestContext} t */
async function screenForWebGL(t) {
  if (process.platform !== 'linux') return { headless: true };
  const { env, close } = await virtualScreen();
  t.after(close);
  return { headless: false, env };
}

for (const webgl of [true, false]) {
  test(`Firefox ${webgl ? 'with' : 'without'} WebGL`, async (t) => {
    const browser = await puppeteer.launch({
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: { 'webgl.force-enabled': webgl, 'webgl.disabled': !webgl },
      ...(webgl ? await screenForWebGL(t) : {}),
    });
    try {
      const page = await browser.newPage();
      await page.goto(`${server.origin}/article`);
      const figure = await page.evaluateHandle(async () => {
        const element = /** @type {import('halftwist').HalfTwistElement} */ (
          document.querySelector('half-twist')
        );
        await element.ready;
        return element;
      });
      const press = (/** @type {string} */ name) =>
        page.locator(`half-twist >>> [aria-label="${name}"]`).click();

      await t.test('draws, and corner fields are hit', async () => {
        assert.equal((await page.$('half-twist >>> .stage > svg')) === null, webgl);
        for (const [x, y] of cornersIn(await page.screenshot())) await page.mouse.click(x, y);
        assert.equal(await figure.evaluate(({ params }) => params.room), CLEARED_ROOM);
      });
      await t.test('steps, plays and scrubs', async () => {
        await press('Step forward');
        assert.equal(await figure.evaluate(({ step }) => step), 1);
        await press('Play');
        await page.waitForFunction(({ step }) => step > 3, {}, figure);
        await press('Step');
        assert.ok(
          await figure.evaluate(
            ({ step, steps, playing }) => !playing && Math.abs(step / steps - 0.5) < 0.03,
          ),
        );
      });
      await t.test('leaves Tab, typing and the wheel to the page', async () => {
        await page.focus('half-twist >>> [aria-label="More"]');
        for (const key of /** @type {const} */ (['Tab', 'o', 'x', 'Backspace', 'k']))
          await page.keyboard.press(key);
        assert.equal(await page.$eval('body > input', ({ value }) => value), 'ok');
        await page.mouse.move(300, 100);
        await page.mouse.wheel({ deltaY: 300 });
        await page.waitForFunction(() => scrollY > 100);
      });
      await t.test('runs an experiment', async () => {
        const trials = await page.evaluate(async () => {
          const experiment = document.querySelectorAll('half-twist')[1];
          await experiment?.run();
          return experiment?.facts.results[0].trials;
        });
        assert.equal(trials, 50);
      });
    } finally {
      await browser.close();
    }
  });
}

test('where Firefox reads canvases back as noise, text and colours are right', async (t) => {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'privacy.resistFingerprinting': true },
    ...(await screenForWebGL(t)),
  });
  try {
    const page = await browser.newPage();
    await page.goto(`${server.origin}/article`);
    const refusal = await page.$eval('half-twist', (figure) => {
      figure.style.setProperty('--halftwist-surface', 'oklab(1 0 0)');
      figure.style.setProperty('--halftwist-ink', 'black');
      return figure.toPNG().catch((error) => error.message);
    });
    assert.match(refusal, /privacy settings/);
    const button = await page.waitForSelector('half-twist >>> [aria-label="Share"]');
    assert.equal(await page.$('half-twist >>> .stage > svg'), null);
    assert.equal(cornersIn(await page.screenshot()).length, 4);

    // Black letters cover a little of a white button. Noise would fill their boxes with grey.
    const { data } = PNG.sync.read(Buffer.from((await button?.screenshot()) ?? []));
    const reds = data.filter((_, index) => index % 4 === 0);
    const share = (/** @type {(red: number) => boolean} */ test) =>
      reds.filter(test).length / reds.length;
    assert.ok(share((red) => red === 255) > 0.72 && share((red) => red < 100) > 0.02);
  } finally {
    await browser.close();
  }
});

test('Firefox: the lab finds the line of a robot’s fault', async (t) => {
  const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${server.origin}/lab.html`);
  for (const [source, fault] of FAULTS)
    assert.match(await page.evaluate(faultShownFor, null, source), fault);
});

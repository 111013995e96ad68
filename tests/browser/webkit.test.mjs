// The main paths in WebKit, which is Safari's engine.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { serve } from '../../scripts/lib/serve.mjs';
import { figures, open } from '../node/package.mjs';
import { CLEARED_ROOM, CORNERS, cornersIn } from './corners.mjs';
import { FAULTS, faultShownFor } from './lab.mjs';
import { KEYS, launchWebKit } from './webkit.mjs';

const ARTICLE = `<!doctype html><meta charset="utf-8"><title>An article</title>
  <script>
    const errors = [];
    addEventListener('error', ({ message }) => errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  </script>
  <script type="module" src="halftwist.js"></script><main></main><input>${'<br>'.repeat(200)}`;
const EXPERIMENT = '<half-twist figure="threshold" sizes="8" trials="2000"></half-twist>';

const isDrawn = ({ shadowRoot }) => {
  const canvas = shadowRoot.querySelector('canvas');
  if (!canvas?.width || !canvas.height) return false;
  const pen = document.createElement('canvas').getContext('2d', { willReadFrequently: true });
  pen.drawImage(canvas, 0, 0, 300, 150);
  // The controls lie below this part.
  return new Set(pen.getImageData(0, 0, 300, 100).data).size > 20;
};

const skip = process.platform !== 'linux' && 'WebKitGTK is for Linux';

test('WebKit', { skip }, async (t) => {
  const server = await serve(0, (request, response) => {
    if (request.url === '/article')
      response.writeHead(200, { 'content-type': 'text/html' }).end(ARTICLE);
    return request.url === '/article';
  });
  t.after(server.close);
  const page = await launchWebKit(t);
  await page.goto(`${server.origin}/article`);

  async function show(markup) {
    await page.evaluate(async (_, html) => {
      await customElements.whenDefined('half-twist');
      document.querySelector('main').innerHTML = html;
      scrollTo(0, 0);
      await document.querySelector('half-twist').ready;
    }, markup);
    await page.frames();
  }

  /** Clicks the middle of the control that has this name, once there is one. */
  async function press(name) {
    await page.until((figure, wanted) => {
      window.control = [...figure.shadowRoot.querySelectorAll('button, input, label')].find(
        (one) => (one.getAttribute('aria-label') ?? one.textContent.trim()) === wanted,
      );
      window.control?.scrollIntoView({ block: 'nearest' });
      return window.control !== undefined;
    }, name);
    await page.frames();
    const middle = await page.evaluate(() => {
      const { x, y, width, height } = window.control.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    });
    await page.click(...middle);
  }

  await t.test('draws with WebGL, and corner fields are hit', async () => {
    await show(CORNERS);
    assert.ok(await page.evaluate(({ shadowRoot }) => !shadowRoot.querySelector('.stage > svg')));
    for (const [x, y] of cornersIn(await page.screenshot())) await page.click(x, y);
    await page.until(({ params }, room) => params.room === room, CLEARED_ROOM);
  });

  await t.test('steps, plays and scrubs', async () => {
    await show(CORNERS);
    await press('Step forward');
    await page.until(({ step }) => step === 1);
    await press('Play');
    await page.until(({ step }) => step > 3);
    await press('Step');
    await page.until(({ step, steps, playing }) => !playing && Math.abs(step / steps - 0.5) < 0.03);
  });

  await t.test('leaves Tab, typing and the wheel to the page', async () => {
    await show(CORNERS);
    await page.evaluate(({ shadowRoot }) => shadowRoot.querySelector('[aria-label=More]').focus());
    await page.type(KEYS.Tab, 'o', 'x', KEYS.Backspace, 'k');
    await page.until(() => document.querySelector('body > input').value === 'ok');
    await page.evaluate(() => scrollTo(0, 0));
    await page.wheel(300, 100, 300);
    await page.until(() => scrollY > 0);
  });

  await t.test('every figure opens with the facts that Node finds, and draws', async () => {
    for (const { id } of await figures()) {
      // Out of sight at first, since a short job would start unasked and add to the facts.
      await show(`<div hidden><half-twist figure="${id}"></half-twist></div>`);
      assert.deepEqual(await page.evaluate(({ facts }) => facts), (await open(id)).facts, id);
      await page.evaluate(({ parentElement }) => parentElement.removeAttribute('hidden'));
      await page.until(isDrawn, id);
    }
  });

  await t.test('runs an experiment, to the same result as Node', async () => {
    await show(EXPERIMENT);
    const twin = await open('threshold', { sizes: 8, trials: 2000 });
    await twin.run();
    const facts = await page.evaluate((figure) => figure.run().then(() => figure.facts));
    assert.deepEqual(facts.results, twin.facts.results);
  });

  await t.test('Share saves a PNG and a small GIF', async () => {
    await show('<half-twist surface="flat" room="*."></half-twist>');
    // A download would ask where to go, so the files are caught on their way out.
    await page.evaluate(() => {
      window.saved = [];
      HTMLAnchorElement.prototype.click = async function () {
        const bytes = await (await fetch(this.href)).arrayBuffer();
        window.saved.push(
          btoa(Array.from(new Uint8Array(bytes), (b) => String.fromCharCode(b)).join('')),
        );
      };
    });
    const save = async (button) => {
      await press(button);
      await page.until(() => window.saved.length > 0);
      return Buffer.from(await page.evaluate(() => window.saved.pop()), 'base64');
    };
    await press('Share');
    await press('Picture');
    assert.ok(new Set(PNG.sync.read(await save('Save PNG')).data).size > 20);
    assert.equal((await save('Save the replay as GIF')).toString('latin1', 0, 6), 'GIF89a');
  });

  await t.test('corner fields are hit in full screen', async () => {
    await show(CORNERS);
    await press('More');
    await press('Full screen');
    await page.until((figure) => figure.matches(':fullscreen'));
    await page.frames();
    for (const [x, y] of cornersIn(await page.screenshot())) await page.click(x, y);
    await page.until(({ params }, room) => params.room === room, CLEARED_ROOM);
  });

  await t.test('nothing has thrown', async () => {
    assert.deepEqual(await page.evaluate(() => errors), []);
  });

  await t.test('the lab finds the line of a robot’s fault', async () => {
    await page.goto(`${server.origin}/lab.html`);
    for (const [source, fault] of FAULTS)
      assert.match(await page.evaluate(faultShownFor, source), fault);
  });
});

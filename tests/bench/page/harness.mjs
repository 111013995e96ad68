// A Chromium for measuring pages. GL may be in software, where it would fight the page for the cores,
// so its drawing is switched off unless a measurement asks for it.
import { launchChromium } from '../../../scripts/lib/browsers.mjs';
import { serve } from '../../../scripts/lib/serve.mjs';

/** Runs in the page, ahead of its scripts, as does the next. */
function withoutDrawing() {
  for (const name of [
    'clear',
    'drawArrays',
    'drawElementsInstanced',
    'generateMipmap',
    'blitFramebuffer',
  ])
    WebGL2RenderingContext.prototype[name] = () => {};
  CanvasRenderingContext2D.prototype.drawImage = () => {};
}

function instrument() {
  const request = requestAnimationFrame;
  window.waitFrames = async (count) => {
    for (let i = 0; i < count; i++)
      await new Promise((resolve) => request(() => setTimeout(resolve)));
  };

  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memory = Object.values(instance.exports).find(
      (one) => one instanceof WebAssembly.Memory,
    );
    return instance;
  };
}

let body = '';
const server = await serve(0, (request, response) => {
  if (request.url !== '/bench.html') return false;
  response.writeHead(200, {
    'content-type': 'text/html; charset=utf-8',
    // An isolated page has a finer clock.
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  });
  response.end(`<!doctype html><script type="module" src="halftwist.js"></script>${body}`);
  return true;
});
const browser = await launchChromium();

export async function close() {
  await browser.close();
  server.close();
}

/** Loads a page that holds `html`, or else the site's page at `path`, and gives it to `measure`. */
export async function withPage({ html = '', path = 'bench.html', drawing = false }, measure) {
  body = html;
  const page = await browser.newPage({ viewport: { width: 800, height: 800 } });
  await page.addInitScript(instrument);
  if (!drawing) await page.addInitScript(withoutDrawing);
  await page.goto(`${server.origin}/${path}`);
  const result = await measure(page);
  await page.close();
  return result;
}

/** The `wall` and `cpu` milliseconds of each task of the page's thread, from Chromium's own trace. */
export async function tasksDuring(page, work) {
  const categories = ['disabled-by-default-devtools.timeline', 'blink.user_timing'];
  await browser.startTracing(page, { categories });
  await page.evaluate(() => void performance.mark('started'));
  await work(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const { pid, tid } = traceEvents.find(({ name }) => name === 'started');
  return traceEvents
    .filter((one) => one.name === 'RunTask' && one.pid === pid && one.tid === tid && one.tdur)
    .map((task) => ({ wall: task.dur / 1000, cpu: task.tdur / 1000 }));
}

/** Waits until the first figure is live, and the browser has finished with its start. */
export async function started(page) {
  await page.evaluate(() => document.querySelector('half-twist').ready);
  await page.waitForTimeout(1500);
}

export const most = (tasks, key) => rounded(Math.max(...tasks.map((task) => task[key])));
export const rounded = (value) => Number(value.toPrecision(2));
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor(share * values.length)];
export const tag = (attributes) => `<half-twist ${attributes}></half-twist>`;

import { figures } from '../../node/package.mjs';
import { quantile, rounded, started, tag, tasksDuring, withPage } from './harness.mjs';
import { ROOM_VIEWS } from './views.mjs';

const FRAMES = 120;

/** Even with nothing drawn, GL would be handed every vertex. */
function withoutGl() {
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof value === 'function' && !/^(constructor|create|get|is)/.test(name))
      gl[name] = () => {};
  }
}

function timeFrames() {
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request((now) => {
      const began = performance.now();
      draw(now);
      window.frameTimes.push(performance.now() - began);
    });
}

async function playFrames(count) {
  const [figure, other] = document.querySelectorAll('half-twist');
  if (!figure.playing) figure.step = figure.steps >> 1;
  const [name, value] = Object.entries(figure.params)[0];
  window.frameTimes = [];
  while (window.frameTimes.length < count) {
    // A figure with no timeline is drawn again for a moment after any action.
    if (figure.steps === 0) figure.act(`set ${name} ${value}`);
    else if (!figure.playing) figure.play();
    if (other && !other.playing) other.play();
    await window.waitFrames(1);
  }
  return window.frameTimes;
}

async function measure(page) {
  await started(page);
  await page.evaluate(withoutGl);
  await page.evaluate(timeFrames);
  await page.evaluate(playFrames, 30);
  const times = await page.evaluate(playFrames, FRAMES);
  // Tracing slows a frame, so it has a run of its own. A frame is the longest task of its turn.
  const tasks = await tasksDuring(page, () => page.evaluate(playFrames, FRAMES));
  const whole = tasks.map(({ cpu }) => cpu).toSorted((a, b) => b - a);
  return {
    median: rounded(quantile(times, 0.5)),
    '9 in 10': rounded(quantile(times, 0.9)),
    'median with the browser’s part': rounded(whole[FRAMES / 2]),
  };
}

export async function frames() {
  const rows = {};
  for (const attributes of [
    ...(await figures()).map(({ id }) => `figure=${id}`),
    'figure=percolation size=1024',
  ]) {
    rows[attributes] = await withPage({ html: tag(attributes) }, measure);
  }
  for (const [name, html] of Object.entries(ROOM_VIEWS))
    rows[name] = await withPage({ html }, measure);
  console.log('Milliseconds a frame. The target is 4, and 8 for percolation at 1024.');
  console.table(rows);
}

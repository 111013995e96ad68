import { figures } from '../../node/package.mjs';
import { quantile, rounded, started, tag, tasksDuring, withPage } from './harness.mjs';

async function playFrames(count) {
  const figure = document.querySelector('half-twist');
  if (!figure.playing) figure.step = figure.steps >> 1;
  const [name, value] = Object.entries(figure.params)[0];
  for (let i = 0; i < count; i++) {
    // A figure with no timeline is drawn again for a moment after any action.
    if (figure.steps > 0) figure.play();
    else figure.act(`set ${name} ${value}`);
    await window.waitFrames(1);
  }
}

/** Even with nothing drawn, GL would be handed every vertex. */
function withoutGl() {
  const gl = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(gl))) {
    if (typeof value === 'function' && !/^(constructor|create|get|is)/.test(name))
      gl[name] = () => {};
  }
}

async function measure(page) {
  await started(page);
  await page.evaluate(withoutGl);
  await page.evaluate(playFrames, 30);
  const tasks = await tasksDuring(page, () => page.evaluate(playFrames, 120));
  const at = (key, share) =>
    rounded(
      quantile(
        tasks.filter((task) => task.frame > 0).map((task) => task[key]),
        share,
      ),
    );
  return {
    median: at('frame', 0.5),
    '9 in 10': at('frame', 0.9),
    'median with the browser’s own work': at('cpu', 0.5),
  };
}

export async function frames() {
  const rows = {};
  for (const attributes of [
    ...(await figures()).map(({ id }) => `figure=${id}`),
    'figure=walk surface=klein view=3d',
    'figure=percolation size=1024',
  ]) {
    rows[attributes] = await withPage({ html: tag(attributes) }, measure);
  }
  console.log('Milliseconds of CPU a frame. The targets are 2, and 8 for percolation at 1024.');
  console.table(rows);
}

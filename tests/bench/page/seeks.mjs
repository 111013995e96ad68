import { most, rounded, started, tag, tasksDuring, withPage } from './harness.mjs';
import { REPLAYS } from './large.mjs';

/** The page's small figure has loaded the module, and is now made a large one. */
async function enlarge(attributes) {
  const figure = document.querySelector('half-twist');
  const asked = performance.now();
  for (const [name, value] of Object.entries(attributes)) figure.setAttribute(name, value);
  await figure.ready;
  const opening = performance.now() - asked;
  await window.waitFrames(2);
  return { steps: figure.steps, opening };
}

/** Setting the step only notes it. The work is all in the frame that follows. */
async function seekAbout() {
  const figure = document.querySelector('half-twist');
  for (let i = 1; i <= 24; i++) {
    figure.step = i % 6 === 0 ? figure.steps : Math.floor(((i * 0.618) % 1) * figure.steps);
    await window.waitFrames(2);
  }
}

export async function seeks() {
  const rows = {};
  for (const [name, [attributes]] of Object.entries(REPLAYS)) {
    rows[name] = await withPage({ html: tag('') }, async (page) => {
      await started(page);
      const { steps, opening } = await page.evaluate(enlarge, attributes);
      const tasks = await tasksDuring(page, () => page.evaluate(seekAbout));
      return {
        steps,
        'CPU ms': most(tasks, 'cpu'),
        'wall ms': most(tasks, 'wall'),
        'opening ms': rounded(opening),
      };
    });
  }
  console.log('The slowest of 24 seeks, with its frame. The target is 50 ms.');
  console.table(rows);
}

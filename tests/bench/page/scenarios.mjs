// The heaviest things that a reader can do.
import { tag } from './harness.mjs';
import { REPLAYS, TOYS } from './large.mjs';

/** Opens a large model, plays it, edits it, undoes that, and opens its link. */
async function useLargeModel(edit) {
  const figure = document.querySelector('half-twist');
  for (const [name, value] of Object.entries(window.wanted)) figure.setAttribute(name, value);
  await figure.ready;
  await window.waitFrames(2);
  figure.step = figure.steps >> 1;
  figure.play();
  await window.waitFrames(20);
  figure.pause();
  for (const action of [edit, 'undo']) {
    await figure.perform(action);
    await window.waitFrames(2);
  }
  const { link } = figure;
  await window.waitFrames(1);
  figure.setAttribute('link', link);
  await figure.ready;
  await window.waitFrames(2);
}

/** Plays and runs each figure for a second, and then presses every cue. */
async function readEssay() {
  const wait = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  for (const figure of document.querySelectorAll('half-twist')) {
    figure.scrollIntoView({ behavior: 'instant' });
    await figure.ready;
    figure.play();
    await Promise.all([
      figure.run({ signal: AbortSignal.timeout(1000) }).catch(() => {}),
      wait(1000),
    ]);
    figure.pause();
  }
  for (const cue of document.querySelectorAll('[data-cue]')) {
    cue.scrollIntoView({ behavior: 'instant', block: 'center' });
    cue.click();
    await wait(300);
  }
}

/** Finds its buttons itself, since a locator's search would run on the thread being timed. */
async function saveGif(page) {
  const press = (selector, text) =>
    page.evaluate(
      async (wanted) => {
        const { shadowRoot } = document.querySelector('half-twist');
        const find = () =>
          [...shadowRoot.querySelectorAll(wanted.selector)].find((one) =>
            one.textContent.includes(wanted.text),
          );
        while (!find()) await window.waitFrames(1);
        find().click();
      },
      { selector, text },
    );
  await press('button', 'Share');
  await press('dialog label', 'Picture');
  await Promise.all([page.waitForEvent('download', { timeout: 0 }), press('button', 'GIF')]);
}

const large = ([attributes, edit]) => ({
  html: tag(''),
  // Handing the attributes over is the benchmark's own cost, so it comes first.
  prepare: (page) => page.evaluate((wanted) => void Object.assign(window, { wanted }), attributes),
  run: (page) => page.evaluate(useLargeModel, edit),
});
const essay = (path) => ({ path, run: (page) => page.evaluate(readEssay) });

export const SCENARIOS = Object.fromEntries([
  ...Object.entries({ ...REPLAYS, ...TOYS }).map(([name, model]) => [name, large(model)]),
  ...['index.html', 'ring.html', 'polyforms.html'].map((path) => [path, essay(path)]),
  ['saving a GIF', { html: tag('figure=drive commands=">>>>>^"'), run: saveGif }],
]);

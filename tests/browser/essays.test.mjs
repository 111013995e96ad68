// Every cue and scene of every essay, against what its sentence claims.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import atlas from './claims/atlas.mjs';
import floor from './claims/floor.mjs';
import polyforms from './claims/polyforms.mjs';
import ring from './claims/ring.mjs';
import { server, visit } from './harness.mjs';

const ESSAYS = {
  'index.html': floor,
  'atlas.html': atlas,
  'ring.html': ring,
  'polyforms.html': polyforms,
};

/** What a reader might have done first: other settings, another view, and moves of their own. */
const MEDDLING = {
  drive: ['set surface torus', 'resize 4x4', 'furnish 0,1', '^<<', 'set view plane'],
  atlas: ['resize 3', 'furnish 0,2', '^<', 'open p2', 'set family friezes', 'set symmetries true'],
  walk: ['set surface torus', 'set seed 5', 'set view plane'],
  cover: ['preset wall', 'set view 3d'],
  forest: ['preset klein', 'set compress false', 'clear'],
  percolation: ['set surface flat', 'set size 9', 'shuffle'],
  threshold: ['set sizes 3', 'set trials 5'],
  blind: ['set surface flat', 'set dock round', 'set seed 4'],
  survey: ['set seed 4'],
  'self-similar': ['set follow 3'],
  ring: ['game ringiana', 'level 7', 'e1s2'],
  thompson: ['preset order', 's1'],
  polyforms: ['preset hexiamonds'],
  tiling: ['set board 3x3', 'set pieces ###', 'set surface torus', 'set mode board'],
  words: ['show 5 invert rotate', 'set view table'],
  sticks: ['swap 1 2', 'reverse 3'],
  debruijn: ['set length 4', 'invert true', 'add 01'],
  gray: ['set length 5', 'flip 2'],
  dice: ['clear', 'pip 1 1 1'],
};

/** In the page. A scene's words are too long to name it by, so its id does. */
function listCues() {
  return [...document.querySelectorAll('[data-cue], [data-scene]')].map((source) => ({
    id: source.dataset.for,
    words: source.dataset.cue === undefined ? source.id : source.textContent,
    cue: source.dataset.cue ?? source.dataset.scene,
  }));
}

/** In the page: the figure once the cue, its search and its replay are over. */
async function outcome({ id, cue, meddling }) {
  const old = document.getElementById(id);
  const figure = old.cloneNode(true);
  figure.removeAttribute('remember');
  old.replaceWith(figure);
  await figure.ready;
  for (const action of meddling?.[figure.figureId] ?? []) await figure.perform(action);

  const plays = /;?\s*\bplay$/;
  await figure.cue(cue.replace(plays, '; step end').replace(/^;/, ''));
  if (/\bsolve$/.test(cue)) await figure.run();
  const { facts, params, step, steps, caption } = figure;
  await figure.cue('keep; step 0');
  return { facts, params, step, steps, caption, opening: figure.facts };
}

for (const [essay, claims] of Object.entries(ESSAYS)) {
  test(`${essay}: every figure opens, and every cue makes its sentence true`, async (t) => {
    const { page } = await visit(t, '', { reducedMotion: 'reduce' });
    await page.goto(`${server.origin}/${essay}`);
    await page.evaluate(() =>
      Promise.all([...document.querySelectorAll('half-twist')].map((figure) => figure.ready)),
    );
    const cues = await page.evaluate(listCues);
    assert.deepEqual(
      cues.map(({ id, words }) => `${id}: ${words}`).sort(),
      Object.entries(claims)
        .flatMap(([id, own]) => Object.keys(own).map((words) => `${id}: ${words}`))
        .sort(),
    );

    const untrue = [];
    for (const { id, words, cue } of cues) {
      for (const meddling of [undefined, MEDDLING]) {
        const figure = await page.evaluate(outcome, { id, cue, meddling });
        const when = meddling ? 'after meddling' : 'at first';
        if (!claims[id][words](figure)) untrue.push(`“${words}” ${when}: ${figure.caption}`);
      }
    }
    assert.deepEqual(untrue, []);
  });
}

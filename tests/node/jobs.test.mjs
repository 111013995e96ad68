import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from './package.mjs';

const EXPERIMENT = { sizes: [16, 64], trials: 3000, seed: 7 };

/** @param {import('halftwist/core').RunOptions} options */
async function results(options) {
  const figure = await open('threshold', EXPERIMENT);
  await figure.run(options);
  return figure.facts;
}

test('the result is the same for any number of workers, or none', async () => {
  const alone = await results({ workers: 0 });
  assert.equal(alone.results[1].trials, 3000);
  assert.deepEqual(await results({ workers: 1 }), alone);
  assert.deepEqual(await results({ workers: 3 }), alone);
});

test('workers that are no count are refused, and odd counts are rounded down or capped', async () => {
  const small = { sizes: [8, 16], trials: 100 };
  const figure = await open('threshold', small);
  for (const workers of [Number.NaN, -1, -Infinity]) {
    await assert.rejects(figure.run({ workers }), { name: 'FigureError', param: 'workers' });
  }
  await figure.run();
  for (const workers of [0.5, 1.5, Infinity]) {
    const other = await open('threshold', small);
    await other.run({ workers });
    assert.deepEqual(other.facts, figure.facts);
  }
});

test('a stopped job goes on from where it was', async () => {
  const figure = await open('threshold', EXPERIMENT);
  const stop = new AbortController();
  /** @type {number[]} */
  const shares = [];
  const noteAndStop = (/** @type {number} */ share) => {
    shares.push(share);
    stop.abort();
  };
  await assert.rejects(figure.run({ signal: stop.signal, onProgress: noteAndStop }), {
    name: 'AbortError',
  });
  assert.ok(Number(shares[0]) < 1);

  await figure.run({ onProgress: (share) => shares.push(share) });
  assert.deepEqual(
    shares,
    shares.toSorted((a, b) => a - b),
  );
  assert.equal(shares.at(-1), 1);
  assert.deepEqual(figure.facts, await results({}));
});

test('a change of parameters during a run drops the old work', async () => {
  const figure = await open('threshold', { ...EXPERIMENT, seed: 8 });
  let changed = false;
  await figure.run({
    onProgress() {
      if (!changed) figure.act('set seed 7');
      changed = true;
    },
  });
  assert.deepEqual(figure.facts, await results({}));
});

test('closing a figure ends its run', async () => {
  const figure = await open('threshold', EXPERIMENT);
  const run = figure.run();
  figure.close();
  await assert.rejects(run, { name: 'AbortError' });
});

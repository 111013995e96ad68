import assert from 'node:assert/strict';
import { test } from 'node:test';
import { FigureError, figures, open, openLink } from './package.mjs';

const ROOM = { surface: 'mobius', room: '..../..#./..*./....' };

test('a walk over 15 fields takes 28 commands, and seeking stays within them', async () => {
  const walk = await open('walk', ROOM);
  assert.equal(walk.steps, 28);
  walk.step = 1e12;
  assert.equal(walk.step, 28);
  assert.equal(walk.facts.cleaned, 15);
  walk.step = -3;
  assert.equal(walk.step, 0);
  assert.throws(() => Object.assign(walk, { step: Number.NaN }), { param: 'step' });
});

test('every figure opens, draws, and comes back from its link', async () => {
  for (const { id, params } of await figures()) {
    const figure = await open(id);
    assert.deepEqual(
      Object.keys(figure.params),
      params.map(({ name }) => name),
    );
    assert.match(figure.toSVG({ width: 400, theme: 'dark' }), /^<svg[^>]* width="400"/);
    assert.ok(figure.caption && figure.table.header.length > 0, id);
    const copy = await openLink(figure.link);
    assert.deepEqual(copy.facts, figure.facts, id);
    copy.close();
    figure.close();
  }
});

test('a refusal names the parameter and the place', async () => {
  await assert.rejects(open('walk', { room: '...\n.x.' }), (error) => {
    assert.ok(error instanceof FigureError);
    assert.deepEqual([error.param, error.line, error.column], ['room', 2, 2]);
    return true;
  });
  await assert.rejects(open('walk', { surfce: 'klein' }), /surface/);
  await assert.rejects(openLink('not a link'), FigureError);
});

test('a refused action changes nothing, and an accepted one can be undone', async () => {
  const walk = await open('walk', ROOM);
  const { link } = walk;
  assert.throws(() => walk.act('set surface sphere'), { param: 'surface' });
  assert.equal(walk.link, link);
  assert.equal(walk.undo(), false);
  walk.act('set surface torus');
  assert.ok(walk.undo());
  assert.equal(walk.params.surface, 'mobius');
  assert.ok(walk.redo());
  assert.equal(walk.params.surface, 'torus');
});

test('text past the limit is refused in the same words, by characters or by bytes', async () => {
  const drive = await open('drive');
  const { link } = drive;
  const limit = (/** @type {string} */ what) => ({
    name: 'FigureError',
    message: `Found more than 8,000,000 bytes of ${what}, but that is the limit.`,
  });
  for (const text of ['^'.repeat(8_000_001), '↑'.repeat(2_666_667)]) {
    assert.throws(() => drive.act(text), limit('text'));
    await assert.rejects(open('walk', { room: text }), { ...limit('room'), param: 'room' });
    await assert.rejects(openLink(text), { ...limit('link'), param: 'link' });
  }
  assert.equal(drive.link, link);
});

test('a number that is none, or out of range, is refused wherever one is taken', async () => {
  const walk = await open('walk', ROOM);
  const numeric = (await figures()).flatMap(({ id, params }) =>
    params.filter(({ kind }) => /whole|number|seed/.test(kind)).map(({ name }) => ({ id, name })),
  );
  for (const bad of [Number.NaN, Infinity, -Infinity, -1000.5]) {
    assert.throws(() => walk.toSVG({ width: bad }), { param: 'width' });
    await assert.rejects(open('walk', { step: bad }), { param: 'step' });
    for (const { id, name } of numeric) {
      await assert.rejects(open(id, { [name]: bad }), { param: name }, `${id} ${name} ${bad}`);
    }
  }
});

test('a closed figure says so, and leaves the others alone', async () => {
  const [first, second] = [await open('walk'), await open('walk', ROOM)];
  first.close();
  const third = await open('drive');
  first.close();
  assert.throws(() => first.facts, /closed/);
  assert.equal(second.steps, 28);
  assert.ok(third.caption);
});

test('importing the element on a server is harmless', async () => {
  const element = await import(new URL('../../dist/halftwist.js', import.meta.url).href);
  assert.equal(typeof element.HalfTwistElement, 'function');
});

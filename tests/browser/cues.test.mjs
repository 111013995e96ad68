import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, read, until, visit } from './harness.mjs';

const WALK = '<half-twist id="f" figure="walk" surface="mobius" step="2"></half-twist>';
const DRIVE = '<half-twist id="f" figure="drive" view="3d" roll="0"></half-twist>';

const cue = (figure, text) => figure.evaluate((one, orders) => one.cue(orders), text);
const act = (figure, text) => figure.evaluate((one, action) => one.act(action), text);
const undo = (figure) => figure.evaluate((one) => one.undo());
const param = async (figure, name) => (await read(figure, 'params'))[name];

test('a cue starts from the markup, and one Undo gives the reader back what they had', async (t) => {
  const { page, figure } = await visit(t, WALK);
  const home = await read(figure, 'link');
  await act(figure, 'set room ...../..*../.....');
  await page.getByRole('button', { name: 'Step forward' }).click();
  const mine = await read(figure, 'link');
  assert.equal(await read(figure, 'changed'), true);

  assert.equal(await cue(figure, ' Set surface torus ;set view plane; STEP 50%;'), true);
  const { surface, room } = await read(figure, 'params');
  assert.deepEqual([surface, room.startsWith('...../')], ['torus', false]);
  assert.ok(Math.abs((await read(figure, 'step')) - (await read(figure, 'steps')) / 2) <= 0.5);
  assert.equal((await read(figure, 'lastCue')).from, home);
  await undo(figure);
  assert.equal(await read(figure, 'link'), mine);
  assert.equal(await read(figure, 'lastCue'), undefined);

  await cue(figure, 'keep; set surface klein');
  assert.match(await param(figure, 'room'), /^\.{5}\//);
  const kept = await read(figure, 'link');
  await figure.evaluate((one) => one.reset());
  assert.deepEqual([await read(figure, 'link'), await read(figure, 'changed')], [home, false]);
  await undo(figure);
  assert.deepEqual([await read(figure, 'link'), await read(figure, 'changed')], [kept, true]);
});

test('a wrong cue names its order, and leaves the figure and its history', async (t) => {
  const { figure } = await visit(t, WALK);
  await act(figure, 'set surface klein');
  await act(figure, 'set surface box');
  await undo(figure);
  const mine = await read(figure, 'link');
  for (const wrong of [
    'set surface teapot',
    'step nowhere',
    'slide roll',
    'slide nothing 1',
    'dance',
  ]) {
    const named = new RegExp(`order “${wrong}”`);
    await assert.rejects(cue(figure, `set surface torus; step 3; ${wrong}`), named);
    assert.match(await figure.getByRole('alert').textContent(), named);
    assert.equal(await read(figure, 'link'), mine);
  }
  await figure.evaluate((one) => one.redo());
  assert.equal(await param(figure, 'surface'), 'box');
});

test('a newer cue, a reader and removal each cancel a cue', async (t) => {
  const { page, figure } = await visit(t, DRIVE);
  const home = await read(figure, 'link');
  const slide = async () => {
    const begun = await figure.evaluateHandle((one) => ({
      done: one.cue('set roll 0; slide roll 1'),
    }));
    await until(async () => Number(await param(figure, 'roll')) > 0);
    return () => begun.evaluate(({ done }) => done);
  };
  let outcome = await slide();
  await cue(figure, 'set surface torus');
  assert.equal(await outcome(), false);
  await frames(page);
  assert.equal(await param(figure, 'roll'), '0');
  await undo(figure);
  assert.equal(await read(figure, 'link'), home);

  outcome = await slide();
  await figure.getByRole('application').press('ControlOrMeta+z');
  assert.equal(await outcome(), false);
  assert.equal(await read(figure, 'link'), home);

  outcome = await slide();
  await figure.evaluate((one) => one.remove());
  assert.equal(await outcome(), false);
});

test('a slide leaves from the value on show, and the markup’s is never seen', async (t) => {
  const { figure } = await visit(t, DRIVE);
  await act(figure, 'set roll 0.9');
  const seen = await figure.evaluate(async (one) => {
    const rolls = [];
    one.addEventListener('figurechange', () => rolls.push(Number(one.params.roll)));
    await one.cue('slide roll 0.5');
    return rolls;
  });
  assert.deepEqual(
    seen,
    seen.toSorted((a, b) => b - a),
  );
  assert.ok(seen.some((roll) => roll > 0.5 && roll < 0.9));
  assert.equal(seen.at(-1), 0.5);
});

test('a figure that is far off, unloaded and locked takes the latest of two cues', async (t) => {
  const far = `<div style="height: 9000px"></div>${WALK.replace('id', 'allow="none" id')}`;
  const { figure } = await visit(t, far, { wait: false });
  const outcomes = await figure.evaluate((one) =>
    Promise.all([one.cue('set surface box'), one.cue('set hide caption; play; set view plane')]),
  );
  assert.deepEqual(outcomes, [false, true]);
  const { surface, hide, view } = await read(figure, 'params');
  assert.deepEqual([surface, hide, view], ['mobius', 'caption', 'plane']);
  assert.equal(await read(figure, 'step'), await read(figure, 'steps'));
});

test('step takes a share, and a mark that a computation has yet to reach', async (t) => {
  const ring = (step) => `<half-twist figure="ring" moves="e2" run step="${step}"></half-twist>`;
  const tags = [
    '<half-twist figure="gray" run step="50%"></half-twist>',
    ring('shortest'),
    ring('shotest'),
  ];
  const { page } = await visit(t, tags.join(''));
  const [gray, good, typo] = await page.locator('half-twist').all();
  for (const figure of [gray, good]) await figure.evaluate((one) => one.run());
  assert.deepEqual([await read(gray, 'step'), await read(gray, 'steps')], [8, 16]);
  assert.deepEqual(
    [await read(good, 'step'), await good.locator('.message').textContent()],
    [1, ''],
  );
  await typo.getByText(/shotest/).waitFor();
  await cue(good, 'set moves e24; solve; step shortest');
  assert.equal(await read(good, 'step'), 2);
  await cue(gray, 'step 25%');
  assert.equal(await read(gray, 'step'), 4);
});

test('figureaction tells of a reader’s actions, and can refuse one', async (t) => {
  const { page, figure } = await visit(t, DRIVE.replace('view="3d"', ''));
  const heard = await figure.evaluateHandle((one) => {
    const actions = [];
    one.addEventListener('figureaction', (event) => {
      actions.push(event.detail.action);
      if (event.detail.action === 'v') event.preventDefault();
    });
    return actions;
  });
  await cue(figure, '>');
  await page.getByRole('button', { name: 'More' }).click();
  assert.equal((await read(figure, 'lastCue')).text, '>');
  await figure.getByRole('application').press('ArrowRight');
  await page.keyboard.press('ArrowDown');
  assert.equal(await read(figure, 'steps'), 2);
  await page.getByRole('button', { name: 'Step back' }).click();
  assert.deepEqual(await heard.jsonValue(), ['>', 'v', 'step 1']);
  assert.equal(await read(figure, 'lastCue'), undefined);
});

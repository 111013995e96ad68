// A large model is built in slices. Meanwhile the page is free, and nothing that is asked is lost.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../node/package.mjs';
import { costs, countingCosts, frames, read, until, visit } from './harness.mjs';

const SMALL = '<half-twist figure="percolation" size="8"></half-twist>';
/** Memory never shrinks, so less than this shows that a floor of 1024×1024 was not finished. */
const WHOLE_MODEL_BYTES = 55e6;
const ROOM = Array(160).fill('.'.repeat(160)).join('/');

test('the page goes on while a large model is built, and the figure says that it is busy', async (t) => {
  const { figure } = await visit(t, SMALL + SMALL);
  const seen = await figure.evaluate(async (large) => {
    const small = large.nextElementSibling;
    const isBusy = () => large.shadowRoot.querySelector('[aria-busy=true]') !== null;
    large.setAttribute('size', '1024');
    await new Promise((resolve) => setTimeout(resolve));
    await small.perform('set size 9');
    const meanwhile = { busy: isBusy(), steps: small.steps };
    await large.ready;
    return { meanwhile, busy: isBusy(), steps: large.steps };
  });
  assert.deepEqual(seen, { meanwhile: { busy: true, steps: 81 }, busy: false, steps: 1024 ** 2 });
});

test('a script that asks in the middle is answered from the new model', async (t) => {
  const { figure } = await visit(t, SMALL);
  const answers = await figure.evaluate(async (element) => {
    element.setAttribute('size', '700');
    await new Promise((resolve) => setTimeout(resolve));
    element.setAttribute('step', '1,000');
    const { steps, step } = element;
    const performed = element.perform('set size 600');
    await new Promise((resolve) => setTimeout(resolve));
    element.act('set seed 2');
    await performed;
    const { size, seed } = element.params;
    return { steps, step, size, seed };
  });
  assert.deepEqual(answers, {
    steps: 490_000,
    step: 1000,
    size: '600',
    seed: '2',
  });
});

test('actions that are performed together keep their order, and none hurries another', async (t) => {
  const { figure } = await visit(t, SMALL);
  const seen = await figure.evaluate(async (element) => {
    const over = [];
    const all = ['set size 1024', 'set size 9', 'shuffle'].map((action) =>
      element.perform(action).then(() => over.push(action)),
    );
    await new Promise((resolve) => setTimeout(resolve));
    const early = [...over];
    await Promise.all(all);
    const { size, seed } = element.params;
    return { early, over, size, seed };
  });
  assert.deepEqual(seen, {
    early: [],
    over: ['set size 1024', 'set size 9', 'shuffle'],
    size: '9',
    seed: '2',
  });
});

test('what a reader does while waiting is done afterwards, in order', async (t) => {
  const { figure } = await visit(t, `<half-twist figure="blind" room="${ROOM}"></half-twist>`);
  await figure.getByRole('button', { name: 'More' }).click();
  await figure.getByRole('combobox', { name: 'Surface' }).waitFor();
  const busy = await figure.evaluate(({ shadowRoot }) => {
    const choose = (label, value) => {
      const menu = shadowRoot.querySelector(`select[aria-label="${label}"]`);
      menu.value = value;
      menu.dispatchEvent(new Event('change'));
    };
    choose('Surface', 'torus');
    choose('Robot at the start', '2m');
    choose('Surface', 'klein');
    shadowRoot.querySelector('[aria-label="Step forward"]').click();
    return shadowRoot.querySelector('[aria-busy=true]') !== null;
  });
  assert.ok(busy);
  await until(async () => (await figure.locator('[aria-busy]').count()) === 0);

  const twin = await open('blind', { room: ROOM });
  for (const action of ['set surface torus', 'set frame 2m', 'set surface klein']) twin.act(action);
  twin.step = 1;
  assert.equal(await read(figure, 'link'), twin.link);
  await frames(figure.page());
  assert.equal(await figure.locator('.caption').textContent(), twin.caption);
});

test('a key or a tap made while waiting is read against the new model', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="blind" view="3d"></half-twist>');
  await figure.getByRole('application').focus();
  await figure.evaluate((element, room) => {
    element.perform(`set room ${room}`).then(() => Object.assign(window, { built: true }));
    return new Promise((resolve) => setTimeout(resolve)).then(() => {
      for (const key of 'ddd')
        element.shadowRoot.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key }));
    });
  }, ROOM);
  await page.waitForFunction('window.built');
  const yaw = Number((await read(figure, 'params')).yaw);
  await page.keyboard.press('d');
  // Read against the old one, all three would have asked for the same angle.
  assert.equal(yaw, 3 * (Number((await read(figure, 'params')).yaw) - yaw));
  assert.notEqual(yaw, 0);
});

test('a refusal that comes after long work leaves the figure as it was', async (t) => {
  const { figure } = await visit(t, '<half-twist figure="tiling" board="16x32"></half-twist>');
  const link = await read(figure, 'link');
  const messages = await figure.evaluate(async (element) => {
    const action = 'set pieces free:7';
    const performed = await element.perform(action).catch((error) => error.message);
    try {
      element.act(action);
    } catch (error) {
      return [performed, error.message];
    }
  });
  for (const message of messages) assert.match(message, /more than 50,000 places/);
  assert.equal(await read(figure, 'link'), link);
});

test('a figure that is closed while it is being built gives its memory back', async (t) => {
  const { page } = await visit(t, SMALL, { before: countingCosts });
  const mountAndRemove = (times) =>
    page.evaluate(async (count) => {
      for (let i = 0; i < count; i++) {
        const figure = document.createElement('half-twist');
        figure.setAttribute('figure', 'percolation');
        figure.setAttribute('size', '1024');
        document.body.append(figure);
        const { ready } = figure;
        while (!figure.shadowRoot.querySelector('[aria-busy]')) await new Promise(setTimeout);
        for (let slice = 0; slice < 10; slice++) await new Promise(setTimeout);
        figure.remove();
        await ready;
      }
    }, times);
  await mountAndRemove(25);
  // A whole model takes about 60 MB, and the first slices of each at least 4.
  assert.ok((await costs(page)).bytes < 100e6);
});

test('a trap in another figure does not bring down one that is being built', async (t) => {
  const { page, figure } = await visit(t, `${SMALL}<half-twist figure="walk"></half-twist>`);
  await page.evaluate(async () => {
    const [large, other] = document.querySelectorAll('half-twist');
    large.setAttribute('size', '1024');
    await new Promise((resolve) => setTimeout(resolve));
    const { drawElementsInstanced } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.drawElementsInstanced = () => {
      WebGL2RenderingContext.prototype.drawElementsInstanced = drawElementsInstanced;
      throw new WebAssembly.RuntimeError('unreachable');
    };
    other.step = 2;
    // It starts again, or is refused if its turn comes before the module is back.
    await large.ready.catch(() => {});
  });
  await page.getByRole('alert').getByText('restarted').waitFor();
  await until(() => read(figure, 'figureId'));
  await figure.evaluate((element) => element.perform('set size 512'));
  assert.equal(await read(figure, 'steps'), 512 ** 2);
});

test('a newer attribute does not wait for the build of an older one', async (t) => {
  const { page, figure } = await visit(t, SMALL, { before: countingCosts });
  const steps = await figure.evaluate(async (element) => {
    element.setAttribute('size', '1024');
    await new Promise(setTimeout);
    element.setAttribute('size', '9');
    return element.steps;
  });
  assert.equal(steps, 81);
  assert.ok((await costs(page)).bytes < WHOLE_MODEL_BYTES);
});

test('removal gives up a build, and the figure comes back with its history', async (t) => {
  const { page, figure } = await visit(t, SMALL, { before: countingCosts });
  const seen = await figure.evaluate(async (element) => {
    element.act('set size 9');
    const performed = element.perform('set size 1024').catch((error) => error.name);
    await new Promise(setTimeout);
    element.remove();
    const outcome = await performed;
    document.body.append(element);
    await element.ready;
    return [outcome, element.steps, element.undo(), element.steps];
  });
  assert.deepEqual(seen, ['AbortError', 81, true, 64]);
  assert.ok((await costs(page)).bytes < WHOLE_MODEL_BYTES);
});

test('a build goes on through a move', async (t) => {
  const { figure } = await visit(t, SMALL);
  const seen = await figure.evaluate(async (element) => {
    const performed = element.perform('set size 700');
    await new Promise(setTimeout);
    document.body.append(element);
    const busy = element.shadowRoot.querySelector('[aria-busy]') !== null;
    await performed;
    return [busy, element.steps];
  });
  assert.deepEqual(seen, [true, 490_000]);
});

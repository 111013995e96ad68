// Real React and Vue set properties where HTML has attributes.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { build } from 'esbuild';
import { figures, open } from '../node/package.mjs';
import { read, until, visit } from './harness.mjs';

/** Each defines `show(props)`, which renders a figure. */
const APPS = {
  React: `import { createElement } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    const root = createRoot(document.querySelector('#app'));
    window.show = (props) => flushSync(() => root.render(createElement('half-twist', props)));`,
  Vue: `import { h, render } from 'vue';
    window.show = (props) => render(h('half-twist', props), document.querySelector('#app'));`,
};
const SLOW = { figure: 'threshold', sizes: '512', trials: 100_000 };

for (const [name, contents] of Object.entries(APPS)) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
  });

  /** `show` renders, waits for the figure, and fails if the framework has complained. */
  const mount = async (t) => {
    const { page, figure } = await visit(t, '<div id="app"></div>');
    await page.addScriptTag({ content: outputFiles[0].text });
    const complaints = [];
    page.on('console', (line) => {
      if (/^\[Vue warn|<half-twist>/.test(line.text()) || line.type() === 'error')
        complaints.push(line.text());
    });
    const show = async (props) => {
      await page.evaluate((given) => window.show(given), props);
      const refusal = await figure.evaluate((element) => element.ready.catch(String));
      assert.deepEqual(complaints, []);
      return refusal;
    };
    return { page, figure, show };
  };

  test(`${name}: step and link can be given, changed and removed`, async (t) => {
    const { page, figure, show } = await mount(t);
    const walk = { figure: 'walk', room: '*../...' };
    await show({ ...walk, step: null, link: null });
    await show({ ...walk, step: 'end' });
    assert.equal(await read(figure, 'step'), 10);
    await show({ ...walk, step: 3 });
    await show({ ...walk, step: 3, surface: 'torus' });
    assert.equal(await read(figure, 'step'), 3);
    assert.match(await show({ ...walk, step: 'soon', surface: 'torus' }), /soon/);
    assert.equal(await show({ ...walk, surface: 'torus' }), undefined);
    assert.equal(await page.getByRole('alert').textContent(), '');
    assert.equal(await read(figure, 'step'), 3);

    const { link } = await open('drive', { commands: 'RRD' });
    await show({ step: 1, link });
    assert.deepEqual([await read(figure, 'figureId'), await read(figure, 'step')], ['drive', 1]);
    await show(walk);
    assert.equal((await read(figure, 'params')).room, walk.room);
  });

  test(`${name}: flags and parameters take booleans, numbers and lists`, async (t) => {
    const { figure, show } = await mount(t);
    for (const compare of [false, true]) {
      await show({ room: ['*.', '..'], compare, autoplay: compare, controls: 'compact' });
      const { params } = await open('walk', { room: '*./..', compare: String(compare) });
      assert.deepEqual(await read(figure, 'params'), params);
      assert.equal(await read(figure, 'playing'), compare);
    }
    await show({});
    assert.deepEqual(await read(figure, 'params'), (await open('walk')).params);
  });

  test(`${name}: a listener hears of changes`, async (t) => {
    const { page } = await mount(t);
    await page.evaluate(
      (on) => window.show({ step: 2, [on]: ({ detail }) => Object.assign(window, { detail }) }),
      name === 'Vue' ? 'onFigurechange' : 'onfigurechange',
    );
    await page.waitForFunction('window.detail?.step === 2');
  });

  test(`${name}: run starts and stops the computation, and is still a method`, async (t) => {
    const { page, figure, show } = await mount(t);
    const stop = page.getByRole('button', { name: 'Stop' });
    for (const off of [{ run: 'false' }, { run: false }, {}]) {
      await show({ ...SLOW, ...off });
      await page.getByRole('button', { name: /^(Run|Go on|Resume|Continue)/ }).waitFor();
      await show({ ...SLOW, run: true });
      await stop.waitFor();
    }
    await show({ figure: 'threshold', sizes: [4, 8], trials: 20, run: '' });
    await until(async () => (await read(figure, 'facts')).results[1].trials === 20);
    await show({ figure: 'threshold', sizes: 4, trials: 30 });
    await figure.evaluate((element) => element.run({ workers: 0 }));
    assert.equal((await read(figure, 'facts')).results[0].trials, 30);
  });
}

test('properties that were set before the element was defined take effect', async (t) => {
  const early = `<half-twist></half-twist><script>
    Object.assign(document.querySelector('half-twist'), { figure: 'words', length: 5, run: true, step: 'end' });
  </script>`;
  const { figure } = await visit(t, early);
  assert.equal((await read(figure, 'params')).length, '5');
  assert.equal(await figure.getAttribute('run'), '');
  await figure.evaluate((element) => element.run());
  assert.equal(await read(figure, 'step'), await read(figure, 'steps'));
});

test('the single file works in a frame of a sandboxed page, as in a notebook', async (t) => {
  const command = ['dist/cli.js', 'html', 'walk', '--surface=klein'];
  const file = execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: Infinity });
  const srcdoc = file.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
  const { page } = await visit(t, `<iframe srcdoc="${srcdoc}" width="700" height="560"></iframe>`, {
    headers: { 'Content-Security-Policy': 'sandbox allow-scripts' },
    script: 'data:text/javascript,',
  });
  const figure = page.frameLocator('iframe').locator('half-twist');
  await figure.getByRole('button', { name: 'Step forward' }).click();
  assert.equal((await read(figure, 'params')).surface, 'klein');
  assert.equal(await read(figure, 'step'), 1);
});

test('every parameter is a property, and none is taken by another member', async (t) => {
  const { page } = await visit(t, '');
  const names = (await figures()).flatMap(({ params }) => params.map(({ name }) => name));
  const astray = await page.evaluate((all) => {
    const element = document.createElement('half-twist');
    return all.filter((name) => {
      element[name] = 7;
      return element.getAttribute(name) !== '7' || name in HTMLElement.prototype;
    });
  }, names);
  assert.deepEqual(astray, []);
});

test('a step that a script sought is sought again, and gives way to a link', async (t) => {
  const { figure } = await visit(t, '<half-twist figure="walk"></half-twist>');
  const steps = await figure.evaluate((element) => {
    const after = (change) => Object.assign(element, change).step;
    const seen = [after({ step: 2.5 })];
    const { link } = element;
    element.shadowRoot.querySelector('[aria-label="Step forward"]').click();
    seen.push(element.step, after({ step: 2 }), after({ step: -1 }));
    return [...seen, element.steps - after({ step: Infinity }), after({ link })];
  });
  assert.deepEqual(steps, [2, 3, 2, 0, 0, 2]);
});

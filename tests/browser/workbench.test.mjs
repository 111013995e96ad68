// The author's side of the workbench.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures, open } from '../node/package.mjs';
import { frames, read, server, until, visit } from './harness.mjs';

/** Opens the panel, and all of its sections, on the figure that `address` describes. */
async function author(t, address = '', options = {}) {
  const viewport = { width: 1280, height: 900 };
  const { page } = await visit(t, '', { reducedMotion: 'reduce', viewport, ...options });
  await page.goto(`${server.origin}/workbench.html${address}`);
  await press(page, 'Make it yours');
  await markupWith(page, '<half-twist');
  await page.evaluate(() => {
    for (const section of document.querySelectorAll('details')) section.open = true;
  });
  const [editor, recorder, preview] = ['#editor', '#recorder', '#preview'].map((id) =>
    page.locator(`${id} half-twist`),
  );
  return { page, editor, recorder, preview };
}

const press = (scope, name) => scope.getByRole('button', { name, exact: true }).click();
const stepForward = (figure) => figure.getByRole('slider', { name: 'Step' }).press('ArrowRight');
const part = (page, name) => page.locator(`#panel input[value="${name}"]`);

/** The markup, once it holds that text. */
async function markupWith(page, text) {
  await page.waitForFunction((wanted) => {
    const box = document.querySelector('#markup');
    return !box.ariaBusy && box.value.includes(wanted);
  }, text);
  return page.locator('#markup').inputValue();
}

/** Puts markup in another page, which has only the script line that comes with it. */
async function paste(t, markup) {
  const { page, figure } = await visit(t, markup, { script: 'data:text/javascript,' });
  return { page, figure };
}

test('parts are ticked off, by the shorter of only and hide, and the last panel stays', async (t) => {
  const { page, editor, preview } = await author(t, '?figure=forest');
  assert.match(await markupWith(page, ''), /<half-twist figure="forest"><\/half-twist>$/);
  await part(page, 'share').uncheck();
  await markupWith(page, '<half-twist figure="forest" hide="share">');
  await preview.getByRole('button', { name: 'Step forward' }).waitFor();
  assert.equal(await preview.getByRole('button', { name: 'Share' }).count(), 0);

  await press(page, 'Picture only');
  const [kept, ...others] = await page.locator('#panels input').all();
  for (const box of others) await box.uncheck();
  await kept.click({ force: true });
  await page.getByRole('status').getByText('at least one panel').waitFor();
  await markupWith(page, `<half-twist figure="forest" only="${await kept.getAttribute('value')}">`);

  await page.locator('#rights [value=edit]').uncheck();
  await page.getByRole('radio', { name: 'Edit' }).check();
  await editor.getByRole('button', { name: 'Share' }).waitFor();
  assert.equal(await editor.getAttribute('allow'), null);
});

test('a control is brought out of More, and the rest stay in it', async (t) => {
  const { page, preview } = await author(t);
  await page.locator('#more button[value="order"]').click();
  await part(page, 'seed').uncheck();
  const { figure } = await paste(t, await markupWith(page, 'order'));
  for (const shown of [figure, preview]) {
    await shown.getByRole('textbox', { name: 'Sides tried' }).waitFor();
    assert.equal(await shown.getByRole('textbox', { name: 'Room', exact: true }).count(), 0);
    await press(shown, 'More');
    await shown.getByRole('textbox', { name: 'Room', exact: true }).waitFor();
    assert.equal(await shown.getByLabel(/seed/i).count(), 0);
  }
});

test('fields are pointed at in the picture and by typing, and the room is not edited', async (t) => {
  const { page, editor } = await author(
    t,
    `?surface=flat&room=${encodeURIComponent('.../#*./...')}`,
  );
  await press(page, 'Pick in the picture');
  for (const key of ['ArrowRight', 'Enter', 'ArrowDown', 'Enter', 'ArrowRight', 'Enter', 'Enter']) {
    await page.keyboard.press(key);
    await frames(page);
  }
  await markupWith(page, 'highlight="0,0 1,0 1,1"');
  const { x, y, width, height } = await editor.getByRole('application').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await until(async () => (await read(editor, 'params')).highlight !== '0,0 1,0 1,1');
  assert.equal((await read(editor, 'params')).room, '.../#*./...');

  const typed = page.getByRole('textbox', { name: 'Fields, as row,column' });
  await typed.fill('over there');
  await typed.press('Enter');
  await page.locator('#highlight-fault').getByText('over there').waitFor();
  await typed.fill(' 2, 1 ');
  await typed.press('Enter');
  await page.getByLabel('Number the rows').check();
  assert.match(await markupWith(page, 'coordinates="true"'), /highlight="2,1"/);
});

test('a recording is compacted, leaves the markup alone, and plays the same when pasted', async (t) => {
  const { page, editor, recorder, preview } = await author(t, '?figure=walk&view=3d');
  const before = await read(editor, 'link');
  await press(page, 'Record a cue');
  await recorder.getByRole('slider', { name: /roll/i }).focus();
  for (let i = 0; i < 3; i++) await page.keyboard.press('PageDown');
  await press(recorder, 'More');
  for (const surface of ['torus', 'klein'])
    await recorder.getByRole('combobox', { name: /surface/i }).selectOption(surface);
  for (let i = 0; i < 2; i++) await press(recorder, 'Step forward');
  await until(async () => (await read(recorder, 'step')) === 2);
  const [link, { roll }] = [await read(recorder, 'link'), await read(recorder, 'params')];
  await press(page, 'Stop');
  await page.keyboard.type('Unroll it');
  const cue = `slide roll ${roll}; set surface klein; step seam`;
  const markup = await markupWith(page, 'Unroll it</button>');
  assert.equal(/data-cue="(.*?)"/.exec(markup)[1], cue);
  assert.equal(await read(editor, 'link'), before);

  await press(page, 'Try cue 1');
  await until(async () => (await read(preview, 'link')) === link);
  const pasted = await paste(t, markup);
  assert.equal(await read(pasted.figure, 'link'), before);
  await press(pasted.page, 'Unroll it');
  await until(async () => (await read(pasted.figure, 'link')) === link);

  await page.getByLabel('Kind of cue 1').selectOption('scene');
  await markupWith(page, `<p data-for="walk" data-scene="${cue}">Unroll it</p>`);
  await press(page, 'Remove cue 1');
  await markupWith(page, '<half-twist figure="walk" view="3d"></half-twist>');
  await press(page, 'Put it back');
  await markupWith(page, 'Unroll it');
});

test('a recording drops what was undone or refused', async (t) => {
  const { page, editor, recorder } = await author(t, '?figure=drive');
  await editor.evaluate((figure) => figure.act('v'));
  await markupWith(page, '<half-twist figure="drive" commands="v"></half-twist>');
  await press(page, 'Record a cue');
  await recorder.getByRole('application').focus();
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  await press(recorder, 'More');
  await recorder.getByRole('combobox', { name: /surface/i }).selectOption('torus');
  await page.locator('#recorded').getByText('torus').waitFor();
  await press(recorder, 'Undo');
  await until(async () => (await read(recorder, 'params')).surface === 'mobius');
  const commands = recorder.getByRole('textbox', { name: /commands/i });
  await commands.fill('?!');
  await commands.press('Enter');
  await until(() => commands.getAttribute('aria-invalid'));
  await press(page, 'Stop');
  await markupWith(page, 'data-cue=">>^"');
});

test('text stays text, in the preview and where it is pasted', async (t) => {
  const nasty = `</p><img src=x> &amp; "so" {{ it }}`;
  const { page, editor, preview } = await author(t, '?figure=walk', {
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await press(editor, 'Step forward');
  await press(page, 'Write a caption for step 1');
  await page.keyboard.insertText(`${nasty} `);
  await press(page, 'Insert cleaned');
  await page.getByLabel('Its name').fill(nasty);
  await page.getByRole('radio', { name: 'Phone' }).click();
  await press(page, 'Copy the markup');
  await page.getByText('Copied.').waitFor();
  const markup = await page.evaluate(() => navigator.clipboard.readText());
  assert.match(markup, /data-from="1">.* \{cleaned\}<\/p>/);
  assert.doesNotMatch(markup, /\{\{| step=/);

  const { figure } = await paste(t, markup);
  for (const shown of [figure, preview]) {
    await stepForward(shown);
    await shown.locator('[part=caption]').getByText(`${nasty} 2`).waitFor();
    assert.equal(await shown.getAttribute('alt'), nasty);
    assert.equal(await shown.locator('img').count(), 0);
  }
  assert.equal((await preview.boundingBox()).width, 360);
});

test('the markup opens as the figure did, for a preset of every figure', async (t) => {
  const { page } = await author(t);
  const cases = [
    ['walk', { seed: 5 }],
    ['walk', { surface: 'box' }],
    // The schema's default, which is no longer the default once the dock is round.
    ['blind', { dock: 'round', explorer: 'thrifty' }],
    ...(await figures()).map(({ id, presetIds }) => [id, {}, presetIds.at(-1)]),
  ];
  const made = [];
  for (const [id, params, preset] of cases) {
    const wanted = await open(id, params);
    if (preset) wanted.act(`preset ${preset}`);
    await page.evaluate((link) => {
      sessionStorage.clear();
      history.pushState(history.state, '', `#${link}`);
      dispatchEvent(new PopStateEvent('popstate'));
    }, wanted.link);
    const markup = await markupWith(page, `figure="${id}"`);
    made.push({ markup, params: wanted.params, step: wanted.step });
    wanted.close();
  }
  assert.match(made[0].markup, /<half-twist figure="walk" seed="5"><\/half-twist>/);
  assert.match(made[1].markup, /<half-twist figure="walk" surface="box"><\/half-twist>/);
  assert.match(made[2].markup, /explorer="thrifty"/);
  assert.ok(made.some(({ markup }) => markup.includes('<pre>')));

  const pasted = await paste(t, made.map(({ markup }) => markup).join('\n'));
  for (const [index, { markup, params, step }] of made.entries()) {
    const figure = pasted.page.locator('half-twist').nth(index);
    assert.deepEqual(
      [await read(figure, 'params'), await read(figure, 'step')],
      [params, step],
      markup,
    );
  }
});

test('the work outlasts a reload, another figure and Back', async (t) => {
  const { page, editor } = await author(t, '?figure=walk&hide=share');
  for (const right of ['drive', 'orbit', 'edit'])
    await page.locator(`#rights [value=${right}]`).uncheck();
  await editor.evaluate((figure) => figure.act('furnish 0,0'));
  await press(page, 'Write a caption for step 0');
  await page.keyboard.type('Mine');
  const markup = await markupWith(page, 'Mine');
  assert.match(markup, /hide="share" allow="seek">\n {2}<pre>\n {4}#\.\.\.\n/);
  const link = await read(editor, 'link');
  await until(async () => page.url().endsWith(link));

  const menu = page.getByRole('combobox', { name: 'Figure', exact: true });
  const elsewhere = async () => {
    await menu.selectOption('dice');
    assert.doesNotMatch(await markupWith(page, 'figure="dice"'), /Mine/);
  };
  await page.reload();
  assert.equal(await markupWith(page, 'Mine'), markup);
  await elsewhere();
  await page.goBack();
  assert.equal(await markupWith(page, 'Mine'), markup);
  await elsewhere();
  await menu.selectOption('walk');
  assert.equal(await markupWith(page, 'Mine'), markup);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`${colorScheme} and ${width} px wide, nothing overflows and axe finds nothing`, async (t) => {
    const viewport = { width, height: 800 };
    const { page, recorder } = await author(t, '', { colorScheme, viewport });
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const check = async () => {
      const { violations } = await page.evaluate(() => globalThis.axe.run());
      const faults = violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html }) => `${id}: ${html}`),
      );
      assert.deepEqual(faults, []);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    };
    await press(page, 'Write a caption for step 0');
    await press(page, 'Record a cue');
    await stepForward(recorder);
    await check();
    await press(page, 'Stop');
    await page.getByRole('radio', { name: 'Slide' }).click();
    await markupWith(page, 'scale="auto"');
    await check();
  });
}

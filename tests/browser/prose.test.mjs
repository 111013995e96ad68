import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { frames, read, until, visit } from './harness.mjs';

const PHONE = { width: 360, height: 720 };
const WALK = '<half-twist id="f" figure="walk" surface="mobius" remember></half-twist>';
const gap = (pixels) => `<div style="height: ${pixels}px"></div>`;
const sentence = (cue, words = 'a torus') =>
  `<p>First this. Now try <button data-for="f" data-cue="${cue}">${words}</button> and see.</p>`;

const stateOf = (figure) =>
  figure.evaluate((one) => one.figureId && `${one.params.surface} ${one.step}`);
const comesTo = (figure, state) => until(async () => (await stateOf(figure)) === state);

/** Whether the middle and both ends of something can be seen, and are not covered. */
const isSeen = (part) =>
  part.evaluate((one) => {
    const { top, bottom, left, right } = one.getBoundingClientRect();
    return [top + 3, (top + bottom) / 2, bottom - 3].every((y) =>
      one.contains(one.getRootNode().elementFromPoint((left + right) / 2, y)),
    );
  });

const addressOf = (source) => {
  const chunk = readdirSync('dist').find((file) => /^prose-.*\.js$/.test(file));
  return source.evaluate(async (one, file) => (await import(`/${file}`)).addressOf(one), chunk);
};

test('a button works even if added later, and one for no figure gets advice', async (t) => {
  const { page, figure } = await visit(t, WALK);
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name }) => name)
        .join(),
    );
  assert.doesNotMatch(await fetched(), /prose-|performance-/);
  const html = `<form>${sentence('set surface torus; step 3')}</form><button data-for="g" data-cue="play">lost</button>`;
  await figure.evaluate((one, more) => one.insertAdjacentHTML('afterend', more), html);
  await page.getByText('a torus').click();
  await comesTo(figure, 'torus 3');
  assert.equal(await figure.evaluate((one) => one.matches(':focus-within')), false);
  const advice = page.waitForEvent('console', (message) => message.text().includes('data-for'));
  await page.getByText('lost').click();
  assert.match((await advice).text(), /"g" is the id of no figure. The page has f/);
});

test('after a cue, the arrows go to a figure that is driven by them', async (t) => {
  const { page, figure } = await visit(
    t,
    WALK.replace('walk', 'drive') + sentence('set surface torus'),
  );
  await page.getByText('a torus').click();
  await until(() => figure.evaluate((one) => one.matches(':focus-within')));
  await page.keyboard.press('ArrowRight');
  await comesTo(figure, 'torus 1');
});

for (const [where, distance, floats] of [
  ['above', 20, false],
  ['below', 60, false],
  ['above', 900, true],
  ['below', 900, true],
]) {
  test(`on a phone, a sentence is seen with a figure ${distance} px ${where} it`, async (t) => {
    const parts = [
      `<div style="overflow: hidden; transform: scale(1)">${WALK}</div>`,
      gap(distance),
      sentence('step 0; play'),
    ];
    const body = gap(900) + (where === 'above' ? parts : parts.reverse()).join('') + gap(900);
    const { page, figure } = await visit(t, body, { viewport: PHONE });
    const button = page.getByText('a torus');
    const pageHeight = () => page.evaluate(() => document.documentElement.scrollHeight);
    const height = await pageHeight();
    await button.evaluate(
      (one, block) => one.scrollIntoView({ block }),
      where === 'above' ? 'start' : 'end',
    );
    await button.click();
    const picture = figure.getByRole('application');
    await until(async () => (await isSeen(picture)) && (await isSeen(button)));
    await until(async () => (await read(figure, 'step')) > 0);
    const back = page.getByRole('button', { name: 'Put the figure back' });
    assert.deepEqual([await back.count(), await pageHeight()], [Number(floats), height]);
    if (!floats) return;
    await back.click();
    assert.equal(await isSeen(picture), false);
    await button.click();
    await back.waitFor();
    await page.evaluate(() => scrollBy(0, 300));
    await back.waitFor({ state: 'detached' });
    assert.equal(await pageHeight(), height);
  });
}

const STORY = `<style>${/```css\n([^`]*)/.exec(readFileSync('docs/cues.md', 'utf8'))[1]}</style>${gap(900)}
  <section class="story">${WALK}<div>
    <p data-for="f" data-scene="set surface torus; step 1">One</p>
    <p data-for="f" data-scene="keep; step 2">Two</p>
    <p data-for="f" data-scene="set surface klein; step 3">Three</p>
  </div></section>`;

/** Brings a scene's top to that height on the screen. */
const scrollTo = (page, words, y) =>
  page
    .getByText(words, { exact: true })
    .evaluate((one, top) => scrollBy(0, one.getBoundingClientRect().top - top), y);

for (const [layout, viewport, line] of [
  ['above', PHONE, 540],
  ['beside', { width: 1100, height: 720 }, 360],
]) {
  test(`scenes play in both directions, with the figure ${layout} the text`, async (t) => {
    const { page, figure } = await visit(t, STORY, { viewport });
    for (const [words, y, state] of [
      ['Two', line - 20, 'torus 2'],
      ['Two', line + 20, 'torus 1'],
      ['Three', 0, 'klein 3'],
      ['Two', line - 20, 'torus 2'],
    ]) {
      await scrollTo(page, words, y);
      await comesTo(figure, state);
    }
    assert.deepEqual(await page.locator('[data-current]').allTextContents(), ['Two']);
    assert.equal(await read(figure, 'changed'), false);
    await page.reload();
    await comesTo(figure, 'torus 2');
    await scrollTo(page, 'One', line + 20);
    await comesTo(figure, 'mobius 0');
  });
}

test('a reader’s work outlasts a reload in a story, and is one Undo behind any number of scenes', async (t) => {
  const { page, figure } = await visit(t, STORY, { viewport: PHONE });
  await scrollTo(page, 'One', 500);
  await comesTo(figure, 'torus 1');
  await figure.evaluate((one) => one.act('set surface box'));
  const mine = await stateOf(figure);
  await page.reload();
  await page.locator('[data-current]').waitFor();
  await comesTo(figure, mine);
  await frames(page, 10);
  assert.equal(await stateOf(figure), mine);
  for (const [words, state] of [
    ['Two', 'torus 2'],
    ['Three', 'klein 3'],
    ['One', 'torus 1'],
  ]) {
    await scrollTo(page, words, 500);
    await comesTo(figure, state);
  }
  await figure.evaluate((one) => one.undo());
  assert.equal(await stateOf(figure), mine);
});

test('with reduced motion a scene shows the end, and a button still plays', async (t) => {
  const body = `<p data-for="f" data-scene="step 0; play">Go</p>${WALK}${sentence('step 0; play')}`;
  const { page, figure } = await visit(t, body, { reducedMotion: 'reduce' });
  await comesTo(figure, `mobius ${await read(figure, 'steps')}`);
  assert.equal(await read(figure, 'playing'), false);
  await page.getByText('a torus').click();
  await until(() => read(figure, 'playing'));
});

test('in reveal.js a clicker steps the figure, both ways', async (t) => {
  const fragment = (index, scene) =>
    `<p class="fragment" data-fragment-index="${index}" data-for="f" data-scene="${scene}">Scene ${index}</p>`;
  const deck = `<style>h1 { display: none } main { height: 100% }</style><div class="reveal"><div class="slides">
    <section>Title</section>
    <section>${fragment(1, 'keep; step 5')}${fragment(0, 'set surface torus; step 1')}${WALK}</section>
    <section>End</section></div></div>`;
  const { page, figure } = await visit(t, deck);
  await page.addStyleTag({ path: 'node_modules/reveal.js/dist/reveal.css' });
  await page.addScriptTag({ path: 'node_modules/reveal.js/dist/reveal.js' });
  await page.evaluate(() => Reveal.initialize({ transition: 'none', scrollActivationWidth: 0 }));
  assert.match(await addressOf(page.getByText('Scene 1')), /#\/1\/0\/1$/);
  for (const [key, state] of [
    ['PageDown', 'mobius 0'],
    ['PageDown', 'torus 1'],
    ['PageDown', 'torus 5'],
    ['PageDown', 'torus 5'],
    ['PageUp', 'torus 5'],
    ['PageUp', 'torus 1'],
    ['PageUp', 'mobius 0'],
  ]) {
    await page.keyboard.press(key);
    await frames(page);
    await comesTo(figure, state);
  }
});

test('an address leads to its sentence and plays its cue, even after an edit', async (t) => {
  const article = (cue, words) =>
    gap(2000) + sentence('step 1', 'one step') + WALK + sentence(cue, words) + gap(2000);
  const { page } = await visit(t, article('set surface torus; step 4', 'a Möbius twin'), {
    wait: false,
  });
  const { hash } = new URL(await addressOf(page.getByText('a Möbius twin')));
  for (const [cue, words, state] of [
    ['set surface torus; step 4', 'other words', 'torus 4'],
    ['set surface klein; step 4', 'a Möbius twin', 'klein 4'],
  ]) {
    const edited = await visit(t, article(cue, words), { wait: false, viewport: PHONE });
    const address = edited.page.url() + hash;
    await edited.page.goto('about:blank');
    await edited.page.goto(address);
    await comesTo(edited.figure, state);
    const parts = [edited.page.getByText(words), edited.figure.getByRole('application')];
    await until(async () => (await Promise.all(parts.map(isSeen))).every(Boolean));
  }
});

test('an address leads to a scene, and runs nothing of its own', async (t) => {
  const { page, figure } = await visit(t, STORY, { viewport: PHONE });
  await page.goto(`${page.url()}#cue:set surface box:0`);
  await frames(page);
  assert.equal(await stateOf(figure), 'mobius 0');
  await page.goto(await addressOf(page.getByText('Two', { exact: true })));
  await comesTo(figure, 'torus 2');
  assert.deepEqual(await page.locator('[data-current]').allTextContents(), ['Two']);
});

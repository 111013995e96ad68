// play.html: the levels, the reader's progress, and challenges.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { open } from '../node/package.mjs';
import { LEVELS, shortest } from './claims/levels.mjs';
import { browser, frames, read, server, until } from './harness.mjs';

const PHONE = { width: 360, height: 720 };
const KEYS = { '^': 'ArrowUp', '>': 'ArrowRight', v: 'ArrowDown', '<': 'ArrowLeft' };

/** One reader's browser, whose tabs share their storage. Any uncaught error fails the test. */
async function device(t, options) {
  const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
  const errors = [];
  context.setDefaultTimeout(20_000);
  context.on('weberror', (fault) => errors.push(fault.error()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  return context;
}

async function tab(context, fragment = '') {
  const page = await context.newPage();
  await page.goto(`${server.origin}/play.html${fragment}`);
  return page;
}

const shown = (page) => page.locator('.level:visible');
const figureOf = (page) => shown(page).locator('half-twist');
const button = (page, name) => shown(page).getByRole('button', { name });
const levelButton = (page, name) => page.getByRole('link', { name, exact: true });
const lesson = (page, words) => shown(page).locator('.lesson', { hasText: words }).waitFor();

/** With no click first: the level must have taken the keys by itself. */
async function drive(page, commands) {
  await page.locator('.level:visible half-twist:focus').waitFor();
  // A level that was hidden has its picture, and so its keys, only once it has been drawn.
  await frames(page);
  for (const command of commands) await page.keyboard.press(KEYS[command]);
}

async function axeFaults(page) {
  await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
  const { violations } = await page.evaluate(() => axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].target}`);
}

test('every level has its par, teaches what it says, and fits a phone', async (t) => {
  const page = await tab(await device(t, { viewport: PHONE }));
  const buttons = await page.getByRole('navigation', { name: 'Levels' }).getByRole('link').all();
  assert.equal(buttons.length, Object.keys(LEVELS).length);

  for (const [i, [id, { par, teaches }]] of Object.entries(LEVELS).entries()) {
    await buttons[i].click();
    await page.locator(`#${id} half-twist:focus`).waitFor();
    assert.equal(await shown(page).count(), 1);
    const params = await read(figureOf(page), 'params');
    const level = { ...params, rows: params.room.split('/'), par };
    assert.equal((await read(figureOf(page), 'facts')).par, par, id);
    assert.equal(shortest(level)?.length ?? null, par, id);
    assert.doesNotThrow(() => teaches(level), id);

    const { y, height } = await figureOf(page).boundingBox();
    assert.ok(y + height <= PHONE.height, `${id} ends at ${y + height} px`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
    await figureOf(page).evaluate((figure) => figure.act('hint'));
    assert.ok(await shown(page).locator('.lesson').isHidden());
  }
});

test('the level that cannot be done looks like its neighbour, until the reader says so', async (t) => {
  const page = await tab(await device(t), '#alcove');
  const offered = async () => {
    await drive(page, '');
    const controls = await shown(page).getByRole('button').allTextContents();
    const picture = await figureOf(page).evaluate((figure) => figure.toSVG());
    const written = [...picture.matchAll(/>([^<]+)<\/text>/g)].map(([, words]) => words);
    return { controls, written: written.sort(), caption: await read(figureOf(page), 'caption') };
  };
  const possible = await offered();
  await button(page, /be done|impossible/i).click();
  await until(async () => (await read(figureOf(page), 'params')).claim === 'true');
  assert.ok(await shown(page).locator('.lesson').isHidden());

  await levelButton(page, 'Level 10, Moving day').click();
  assert.deepEqual(await offered(), possible);
  await button(page, /be done|impossible/i).click();
  await lesson(page, 'You are right. The furniture touches');
  await levelButton(page, 'Level 10, Moving day: done at par').waitFor();
  await levelButton(page, 'Level 9, The alcove').waitFor();
});

test('the keys alone win a level and go on, and the best result outlasts a reload', async (t) => {
  const page = await tab(await device(t));
  await drive(page, '>>>>>');
  await lesson(page, 'At par! You never turned');
  await page.keyboard.press('Enter');
  await page.waitForURL('**#other-lane');
  await page.locator('#other-lane half-twist:focus').waitFor();
  await drive(page, '><>>>>>vv');
  await lesson(page, 'Done!');

  await page.reload();
  await levelButton(page, 'Level 1, One lap: done at par').waitFor();
  await page.getByText('your best is 9 moves').waitFor();
  await drive(page, '><><>>>>>vv');
  await lesson(page, 'Done!');
  await page.getByText('your best is 9 moves').waitFor();
  await button(page, /again|restart/i).click();
  await shown(page).locator('.lesson').waitFor({ state: 'hidden' });
  await figureOf(page).evaluate((figure) => figure.act('>>>>>vv'));
  await page.getByText('your best is 7 moves, at par').waitFor();

  await page.goto(`${server.origin}/play.html`);
  assert.equal(await shown(page).getAttribute('id'), 'two-corridors');
});

test('a played solution is not the reader’s own, and takes nothing from them', async (t) => {
  const page = await tab(await device(t), '#one-lap');
  const solve = async () => {
    await button(page, /show|solve/i).click();
    await lesson(page, 'Done, with help.');
  };
  await solve();
  await levelButton(page, 'Level 1, One lap: done with help').waitFor();
  await button(page, /again|restart/i).click();
  await shown(page).locator('.lesson').waitFor({ state: 'hidden' });
  await figureOf(page).focus();
  await drive(page, '>>>>>');
  await lesson(page, 'Done, with help.');
  await until(async () => (await read(figureOf(page), 'facts')).helped);

  // Another visit is a fresh try.
  await page.reload();
  await drive(page, '<<<<<');
  await lesson(page, 'At par!');
  await button(page, /again|restart/i).click();
  await solve();
  await levelButton(page, 'Level 1, One lap: done at par').waitFor();
});

test('two tabs keep each other’s progress, and clearing it clears both', async (t) => {
  const context = await device(t);
  const first = await tab(context);
  const second = await tab(context, '#two-corridors');
  await drive(second, '>'.repeat(9));
  await first.bringToFront();
  await drive(first, '>>>>>');
  for (const page of [first, second]) await page.getByText('2 of 12 done').waitFor();

  first.once('dialog', (dialog) => dialog.accept());
  await first.getByRole('button', { name: 'Clear my progress' }).click();
  for (const page of [first, second]) await levelButton(page, 'Level 3, Two corridors').waitFor();
  await until(async () => (await read(figureOf(first), 'steps')) === 0);
  assert.equal(await first.evaluate(() => localStorage.length), 0);
});

test('where storage is forbidden, progress lasts as long as the page', async (t) => {
  const context = await device(t);
  await context.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    }),
  );
  const page = await tab(context);
  await drive(page, '>>>>>');
  await levelButton(page, 'Level 1, One lap: done at par').waitFor();
  await page.getByText('This browser will forget').waitFor();
});

test('a room that is drawn and sent arrives as a fresh, locked level', async (t) => {
  const sender = await tab(await device(t), '#make');
  const own = sender.locator('#own-figure');
  await own.evaluate(async (figure) => {
    for (const text of ['set surface klein', 'set room .*#/...', 'v>>>'])
      await figure.perform(text);
  });
  await own.getByRole('button', { name: /challenge/i }).click();
  const address = await sender.getByRole('dialog').getByRole('textbox').first().inputValue();
  assert.equal(new URL(address).pathname, '/play.html');

  const page = await tab(await device(t, { viewport: PHONE }), new URL(address).hash);
  await drive(page, '');
  const { surface, room, commands } = await read(figureOf(page), 'params');
  assert.deepEqual([surface, room, commands], ['klein', '.*#/...', '']);
  assert.equal(await figureOf(page).getAttribute('allow'), 'drive orbit');
  await drive(page, 'v>>>');
  await lesson(page, 'At par!');
  assert.equal(await page.evaluate(() => localStorage.length), 0);
});

test('a link that is damaged, or has no room to drive in, says so', async (t) => {
  const page = await tab(await device(t), '#1.damaged');
  await shown(page).getByRole('alert').filter({ hasText: 'damaged or cut short' }).waitFor();
  await page.goto(`${server.origin}/play.html#${(await open('cover')).link}`);
  await page.getByText('This link holds no room to drive in.').waitFor();
  await levelButton(page, 'Level 1, One lap').click();
  await drive(page, '>>>>>');
  await lesson(page, 'At par!');
});

test('axe finds nothing, and the blind game loads only when it is near', async (t) => {
  const page = await tab(await device(t, { viewport: PHONE }));
  const hasBlindGame = () =>
    page.evaluate(() =>
      performance.getEntriesByType('resource').some(({ name }) => name.endsWith('-play.wasm')),
    );
  await drive(page, '');
  assert.equal(await hasBlindGame(), false);
  await drive(page, '>>>>>');
  await lesson(page, 'At par!');
  await page.locator('#blind').scrollIntoViewIfNeeded();
  await page.locator('#guess-figure .live').waitFor();
  assert.equal(await hasBlindGame(), true);
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    assert.deepEqual(await axeFaults(page), []);
  }
});

// The lab, where a reader writes a robot.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { score } from '../../dist/core.js';
import { browser, read, server, until } from './harness.mjs';
import { FAULTS, faultShownFor } from './lab.mjs';

const SURFACES = ['flat', 'cylinder', 'torus', 'mobius', 'klein', 'projective'];
/** It drifts, and so is cut off in two rooms of five. A fair walk is sometimes cut off in none. */
const RANDOM = `function robot(bot) {
  while (bot.map.frontier(1).length) bot.move('^^^>>>v<'[Math.floor(8 * Math.random())]);
}`;
/** It keeps moving, so it is never taken for stuck, but it would take many minutes to score. */
const SLOW = `function robot(bot) {
  for (;;) { bot.move('^'); for (const end = Date.now() + 50; Date.now() < end; ); }
}`;

async function openTab(t, context, path = 'lab.html') {
  const page = await context.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error));
  t.after(() => assert.deepEqual(errors, []));
  await page.goto(`${server.origin}/${path}`);
  const editor = page.getByRole('textbox', { name: 'The robot’s code' });
  await editor.waitFor();
  return {
    page,
    editor,
    figure: page.locator('half-twist'),
    code: async () => (await page.locator('.cm-line').allTextContents()).join('\n'),
    write: async (source) => {
      await editor.press('ControlOrMeta+a');
      await page.keyboard.insertText(source);
    },
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    choose: (label) => page.locator('#robots').selectOption({ label }),
    says: (id, hasText) => page.locator(`#${id}`).filter({ hasText }).waitFor(),
    open: (name, buffer) =>
      page.locator('#file').setInputFiles({ name, mimeType: 'text/javascript', buffer }),
  };
}

async function openLab(t, { before, path, ...options } = {}) {
  const viewport = { width: 1280, height: 1000 };
  const context = await browser.newContext({ viewport, reducedMotion: 'reduce', ...options });
  context.setDefaultTimeout(30_000);
  t.after(() => context.close());
  if (before) await context.addInitScript(before);
  const lab = await openTab(t, context, path);
  await lab.page.locator('#rooms').selectOption('20');
  return { ...lab, context };
}

/** The robot in the file that Save writes. */
async function savedRobot({ page, press, choose }, label) {
  await choose(label);
  const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
  const source = readFileSync(await download.path(), 'utf8');
  return (await import(`data:text/javascript,${encodeURIComponent(source)}`)).default;
}

const factsAtEnd = (figure) =>
  figure.evaluate((element) => {
    element.step = 'end';
    return element.facts;
  });

test('the starters do what they say, and Score gives the numbers that Node does', async (t) => {
  const lab = await openLab(t);
  const { page, press, says, choose, figure } = lab;
  const learner = await savedRobot(lab, 'Use the symmetries');
  const naive = await savedRobot(lab, 'Nearest first (naive)');
  const homebody = await savedRobot(lab, 'Stay near the dock');
  await press('Score');
  await says('summary', 'cleaned all 120 rooms');
  for (const surface of SURFACES) {
    const scores = await Promise.all(
      [homebody, 'canny', 'thrifty', 'doubling'].map((one) => score(one, { surface, rooms: 20 })),
    );
    assert.deepEqual(await page.locator(`[data-surface=${surface}] td`).allTextContents(), [
      ...['20', '0', '0'],
      ...scores.map(({ moves }) => moves.toFixed(2)),
      'Worst room',
    ]);
    assert.equal((await score(learner, { surface, rooms: 20 })).cleaned, 20);
  }
  assert.equal((await score(naive, { surface: 'flat', rooms: 20 })).cleaned, 20);

  await press('Run');
  await says('verdict', 'Cleaned.');
  assert.equal((await factsAtEnd(figure)).status, 'stopped');
  await choose('Nearest first (naive)');
  await press('Run');
  await says('verdict', /Cut off after .* dock again/);
});

test('an edit of the room runs the robot that was run, and Undo brings back both', async (t) => {
  const { page, press, says, write, figure } = await openLab(t);
  await press('Run');
  await says('verdict', 'Cleaned.');
  const first = await read(figure, 'params');
  await write('throw new Error("This was never asked for")');
  await page.locator('#replay-old').waitFor();

  await figure.getByRole('combobox', { name: 'Surface' }).selectOption({ label: 'Torus' });
  await until(async () => (await read(figure, 'params')).commands !== first.commands);
  await says('verdict', 'Cleaned.');
  assert.equal((await factsAtEnd(figure)).status, 'stopped');
  assert.equal((await read(figure, 'params')).surface, 'torus');

  await figure.getByRole('button', { name: 'Undo' }).click();
  await until(async () => (await read(figure, 'params')).surface === first.surface);
  assert.deepEqual(await read(figure, 'params'), first);

  await figure.getByRole('button', { name: 'Random room' }).click();
  await until(async () => (await read(figure, 'params')).commands !== first.commands);
  await says('verdict', 'Cleaned.');
  assert.notEqual((await read(figure, 'params')).room, first.room);
  assert.equal((await factsAtEnd(figure)).status, 'stopped');
  assert.equal(await page.locator('#fault').textContent(), '');
});

test('the worst room is the very run that was scored, even of a random robot', async (t) => {
  const { page, press, says, write, figure } = await openLab(t);
  await write(RANDOM.replace('{', '{ console.log("out");'));
  await press('Score');
  await says('summary', 'Your robot cleaned');
  const logged = await page.locator('#console').textContent();
  const shown = [];
  for (const name of ['Torus', 'Flat floor', 'Torus']) {
    await press(`Worst room: ${name}`);
    const surface = name === 'Torus' ? 'torus' : 'flat';
    await until(async () => (await read(figure, 'params')).surface === surface);
    shown.push(await read(figure, 'params'));
  }
  assert.deepEqual(shown[2], shown[0]);
  assert.equal(await page.locator('#console').textContent(), logged);
  await press('Open its worst room');
  await says('verdict', 'Cut off');
});

test('out of order: Run and an edit during Score, then Stop, then Score', async (t) => {
  const { page, press, says, write, choose } = await openLab(t);
  await write(SLOW);
  await press('Score');
  await press('Run');
  await press('Stop the run');
  await says('verdict', 'You stopped the robot');
  await choose('Stay near the dock');
  await page.locator('#scores-old').waitFor();
  await press('Run');
  await says('verdict', 'Cleaned.');
  assert.ok(await page.getByRole('progressbar', { name: 'Rooms tried' }).isVisible());

  await press('Stop');
  await says('summary', 'Stopped.');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'score');
  await choose('robot.js');
  await press('Score');
  await choose('Stay near the dock');
  await page.keyboard.press('ControlOrMeta+Shift+Enter');
  await says('summary', 'cleaned all 120 rooms');
  assert.ok(await page.locator('#scores-old').isHidden());
  await until(() => page.workers().length === 0);
});

test('an endless loop is stopped, and what was logged before it is shown as text', async (t) => {
  const inRobot = await openLab(t);
  const atTop = await openTab(t, inRobot.context);
  await atTop.write('for (let i = 0; ; i++) console.log(i);');
  await atTop.press('Score');
  await inRobot.write(`function robot(bot) {
    bot.move('^'); bot.move('<');
    console.log('<b>here</b>', { seen: new Set([[1, 2]]) });
    for (;;);
  }`);
  await inRobot.press('Run');
  await inRobot.says('fault', 'endless loop');
  await inRobot.says('console', '<b>here</b> { seen: Set { [1, 2] } }');
  await until(async () => (await read(inRobot.figure, 'params')).commands === '^<');

  await atTop.says('fault', 'outside the function');
  await atTop.says('console', /^0\s+1\s.*\s499\s+… Only the first 500 lines are shown.\s*$/s);
  await atTop.choose('Stay near the dock');
  await atTop.press('Run');
  await atTop.says('verdict', 'Cleaned.');
});

test('a fault has its message and its line, which is marked until the code changes', async (t) => {
  const { page, editor, press, says, write, figure } = await openLab(t);
  const shownFor = (source) => page.evaluate(`(${faultShownFor})(0, ${JSON.stringify(source)})`);
  assert.match(await shownFor('\nimport "./other.js";'), /^Line 2 .*cannot import/);
  assert.match(await shownFor('const answer = 42;'), /no robot here/);
  assert.match(await shownFor('function robot() { throw "up"; }'), /threw 'up'/);
  for (const [source, fault] of FAULTS) assert.match(await shownFor(source), fault);
  assert.equal(await page.locator('.faulty').textContent(), 'null.x;');
  await editor.press('Enter');
  await says('fault', 'From other code');
  assert.equal(await page.locator('.faulty').count(), 0);

  await write(
    'let rooms = 0;\nexport default (bot) => { bot.move("v"); if (++rooms > 30) oops(); }',
  );
  await press('Score');
  await says('fault', /^Line 2 ReferenceError/);
  await press('Open that room');
  await says('verdict', 'did not finish');
  const { surface, commands } = await read(figure, 'params');
  assert.deepEqual([surface, commands], ['cylinder', 'v']);
});

test('code outlasts a starter, a reload and a second tab, and is never run unasked', async (t) => {
  const one = await openLab(t, { path: 'lab.html?code=alert(1)#alert(1)' });
  await one.write('// mine');
  await one.choose('Nearest first (naive)');
  await one.write('// my second');
  await one.choose('robot.js');
  let workers = 0;
  one.page.on('worker', () => workers++);
  await one.page.reload();
  await one.figure.evaluate((element) => element.ready.then(() => element.act('furnish 0,0')));
  assert.equal(await one.code(), '// mine');

  const two = await openTab(t, one.context);
  await two.write('// from the second tab');
  await until(() =>
    one.page.evaluate(() => Object.values(localStorage).includes('// from the second tab')),
  );
  await one.write('// from the first tab');
  await one.says('notice', 'now kept as robot-3.js');
  const kept = [];
  for (const name of ['robot.js', 'robot-2.js', 'robot-3.js']) {
    await two.choose(name);
    kept.push(await two.code());
  }
  assert.deepEqual(kept, ['// from the second tab', '// my second', '// from the first tab']);
  assert.equal(workers, 0);

  two.page.once('dialog', (dialog) => dialog.accept());
  await two.press('Delete');
  assert.deepEqual(await two.page.locator('optgroup + optgroup option').allTextContents(), [
    'robot.js',
    'robot-2.js',
  ]);
});

test('where storage is forbidden it says so, and asks before the page is left', async (t) => {
  const before = () => {
    const get = () => {
      throw new DOMException('Forbidden', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(globalThis, name, { get });
  };
  const { page, write, says, choose, code } = await openLab(t, { before });
  await write('// mine');
  await says('notice', 'not keeping your code');
  await choose('Stay near the dock');
  await choose('robot.js');
  assert.equal(await code(), '// mine');
  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).accept();
});

test('files open as editors save them, and a saved file is the code', async (t) => {
  const { page, press, says, open, code } = await openLab(t);
  const source = '// Möbius\nexport default function () {}\n';
  const windows = `\uFEFF${source.replaceAll('\n', '\r\n')}`;
  const files = {
    'bom.js': Buffer.from(windows),
    'little.js': Buffer.from(windows, 'utf16le'),
    'big.js': Buffer.from(windows, 'utf16le').swap16(),
  };
  for (const [name, bytes] of Object.entries(files)) {
    await open(name, bytes);
    await until(async () => (await page.locator('#robots').inputValue()) === name);
    assert.equal(await code(), source);
  }
  await open('huge.js', Buffer.alloc(500_001, ' '));
  await says('notice', 'at most 500 kB');
  await open('picture.js', readFileSync('docs/picture.png').subarray(0, 100));
  await says('notice', 'not plain text');

  const [download] = await Promise.all([page.waitForEvent('download'), press('Save')]);
  assert.equal(download.suggestedFilename(), 'big.js');
  assert.equal(readFileSync(await download.path(), 'utf8'), source);
});

test('the editor completes bot’s members, runs by keyboard, and lets Tab go', async (t) => {
  const { page, write, says, code } = await openLab(t);
  await write('function robot(bot) {}\n');
  await page.keyboard.type('() => bot.map.');
  const offers = page.locator('.cm-completionLabel');
  await until(async () => `${await offers.allTextContents()}` === 'at,frontier,group,known');
  await offers.getByText('frontier').click();
  assert.match(await code(), /bot\.map\.frontier$/);
  await page.keyboard.press('ControlOrMeta+Enter');
  await says('verdict', 'It left dirt.');
  assert.match(await code(), /frontier$/);
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate(() => document.activeElement.id), 'run');
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 360],
]) {
  test(`${colorScheme} and ${width} px wide, nothing overflows and axe finds nothing`, async (t) => {
    const viewport = { width, height: 800 };
    const { page, press, says, write } = await openLab(t, { colorScheme, viewport });
    await press('Score');
    await says('summary', 'cleaned all');
    await write('// A note\nfunction robot() { console.log("text", 1, true); null.x; }');
    await press('Run');
    await says('verdict', 'did not finish');
    await page.addScriptTag({ path: 'node_modules/axe-core/axe.min.js' });
    const { violations } = await page.evaluate(() => globalThis.axe.run());
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    assert.deepEqual(faults, []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
  });
}

// Text fields: their help, what they hand over, and what becomes of text that is refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { frames, read, until, visit, withoutWebGL } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */

const WALK = '<half-twist figure="walk"></half-twist>';
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

/** @param {Page} page @param {string} name */
const field = (page, name) => page.getByRole('textbox', { name, exact: true });

/** @param {Page} page */
async function toggleMore(page) {
  for (const more of await page.getByRole('button', { name: 'More' }).all()) await more.click();
  await frames(page);
}

/** @param {Page} page @param {string} name @param {string} text */
async function paste(page, name, text, times = 1) {
  await field(page, name).selectText();
  await page.evaluate((what) => navigator.clipboard.writeText(what.text.repeat(what.times)), {
    text,
    times,
  });
  await page.keyboard.press('ControlOrMeta+V');
}

/** Whether a field's help is there, within its width, and clear of every control. @param {Element} input */
function hasClearHelp(input) {
  const root = /** @type {ShadowRoot} */ (input.getRootNode());
  const note = root.getElementById(input.getAttribute('aria-describedby') ?? '');
  if (!note?.textContent || getComputedStyle(note).opacity !== '1') return false;
  const own = note.getBoundingClientRect();
  const overlaps = [...root.querySelectorAll('.twin')].some((twin) => {
    const { left, right, top, bottom } = twin.getBoundingClientRect();
    return left < own.right && right > own.left && top < own.bottom - 1 && bottom > own.top + 1;
  });
  return !overlaps && note.scrollWidth <= note.clientWidth + 1;
}

for (const before of [undefined, withoutWebGL]) {
  test(`each field has its help below it at 320 px${before ? ', without WebGL' : ''}`, async (t) => {
    const tags = ['threshold', 'thompson', 'dice'].map(
      (id) => `<half-twist figure="${id}"></half-twist>`,
    );
    const { page } = await visit(t, tags.join(''), {
      before,
      viewport: { width: 320, height: 4000 },
    });
    await toggleMore(page);
    const fields = await page.getByRole('textbox').all();
    assert.ok(fields.length >= 8);
    for (const one of fields) assert.ok(await one.evaluate(hasClearHelp), await one.ariaSnapshot());
  });
}

test('refused text stays, and is tried again when another field changes', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="words" length="4"></half-twist>');
  await toggleMore(page);
  const word = field(page, 'Word');
  await word.fill('00101');
  await word.press('Enter');
  await page.getByRole('alert').getByText('5 letters').waitFor();
  await toggleMore(page);
  await toggleMore(page);
  assert.equal(await word.inputValue(), '00101');
  assert.equal(await word.getAttribute('aria-invalid'), 'true');

  await page.getByRole('slider', { name: 'Length' }).press('ArrowRight');
  await until(async () => (await read(figure, 'params')).word === '00101');
  await until(async () => (await word.getAttribute('aria-invalid')) === null);
  assert.equal(await page.getByRole('alert').textContent(), '');
});

test('a pasted matrix waits in its field for its legend', async (t) => {
  const { page, figure } = await visit(t, WALK, CLIPBOARD);
  await toggleMore(page);
  await paste(page, 'Room', '1 1 0\n1 1 1\n');
  await page.getByRole('alert').getByText('floor=1').waitFor();
  await field(page, 'Legend').fill('floor=1');
  await field(page, 'Legend').press('Enter');
  await until(async () => (await read(figure, 'params')).room === '*.#/...');
  assert.equal(await page.getByRole('alert').textContent(), '');
});

test('refused text gives way to Escape, and to a new value from elsewhere', async (t) => {
  const { page, figure } = await visit(t, WALK);
  await toggleMore(page);
  const room = field(page, 'Room');
  const showsTheRoom = async () =>
    (await room.inputValue()) === (await read(figure, 'params')).room?.replaceAll('/', '\n') &&
    (await room.getAttribute('aria-invalid')) === null;
  for (const giveUp of [
    () => room.press('Escape'),
    () => page.getByRole('button', { name: 'Random room' }).click(),
  ]) {
    await room.fill('*..\n.x.');
    await until(async () => (await room.getAttribute('aria-invalid')) === 'true');
    await giveUp();
    await until(showsTheRoom);
  }
});

test('giving up refused text keeps the values that follow its field', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="ring" moves="e6"></half-twist>');
  await toggleMore(page);
  const link = await read(figure, 'link');
  const start = field(page, 'Start');
  await start.fill('(0');
  await start.press('Enter');
  await until(async () => (await start.getAttribute('aria-invalid')) === 'true');
  await start.press('Escape');
  await start.blur();
  await until(async () => (await start.getAttribute('aria-invalid')) === null);
  assert.equal(await page.getByRole('alert').textContent(), '');
  assert.equal(await read(figure, 'link'), link);
});

test('a pasted room of the largest size keeps its rows', async (t) => {
  const { page, figure } = await visit(t, WALK, CLIPBOARD);
  await toggleMore(page);
  const rows = ['*'.padEnd(256, '.'), ...Array(255).fill('..#.'.repeat(64))];
  await paste(page, 'Room', `${rows.join('\r\n')}\r\n`);
  await until(async () => (await read(figure, 'params')).room === rows.join('/'));
});

test('a pasted game map and a pasted spreadsheet are read as their files are', async (t) => {
  const { page, figure } = await visit(t, WALK, CLIPBOARD);
  await toggleMore(page);
  await paste(page, 'Room', 'type octile\r\nheight 2\r\nwidth 3\r\nmap\r\n@.T\r\n...\r\n');
  await until(async () => (await read(figure, 'params')).room === '#*#/...');
  await paste(page, 'Room', '\t\t#\r\n\t*\t\r\n');
  await until(async () => (await read(figure, 'params')).room === '..#/.*.');
});

test('pasted pieces keep their line ends', async (t) => {
  const tag = '<half-twist figure="tiling" board="2x3" pieces="free:2"></half-twist>';
  const { page, figure } = await visit(t, tag, CLIPBOARD);
  await toggleMore(page);
  await paste(page, 'Pieces', '## #\r\n## #\r\n');
  await until(async () => /##\/##/.test((await read(figure, 'params')).pieces ?? ''));
});

test('input past the limit is refused on every way in, and changes nothing', async (t) => {
  const { page, figure } = await visit(t, WALK, CLIPBOARD);
  await toggleMore(page);
  const link = await read(figure, 'link');
  const shown = await field(page, 'Room').inputValue();
  await paste(page, 'Room', '....\n', 1_600_001);
  await page.getByRole('alert').getByText('more than 8,000,000 bytes').waitFor();
  assert.equal(await field(page, 'Room').inputValue(), shown);

  for (const name of ['step', 'room', 'link']) {
    const message = await figure.evaluate((element, attribute) => {
      element.setAttribute(attribute, '1'.repeat(8_000_001));
      return Reflect.get(element, 'ready').catch(String);
    }, name);
    assert.match(message, new RegExp(`more than 8,000,000 bytes of ${name}`));
  }
  assert.equal(await read(figure, 'link'), link);
});

// The drive figure as a game, and the challenge that it sends.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { openLink } from '../node/package.mjs';
import { read, until, visit } from './harness.mjs';

const game = (more = '') =>
  `<half-twist figure="drive" room="..../.#.*" goal="mirrored" ${more}></half-twist>`;

test('a reader who may only drive can claim, take a hint, win and start again', async (t) => {
  const { page } = await visit(t, game('allow="drive"'));
  const figure = page.locator('half-twist');
  const press = (name) => page.getByRole('button', { name, exact: true }).press('Enter');
  const says = (words) => until(async () => (await read(figure, 'caption')).startsWith(words));

  await press('It can’t be done');
  await says('It can be done.');
  await press('Hint');
  await says('Hint: press ↑');
  await press('Drive up');
  await says('Command 1.');
  await press('Show a way');
  await says('Home mirrored, with help.');
  await press('Undo');
  await says('Command 1.');
  await press('Restart');
  await says('Come home mirrored.');
  for (const way of ['up', 'left', 'left', 'left', 'left']) await press(`Drive ${way}`);
  await says('Home mirrored, and at par!');
});

test('a challenge holds the room and the goal, and nothing of the sender’s try', async (t) => {
  const { page } = await visit(t, game('frame="1" commands="^^" hint="3" helped claim'));
  await page.getByRole('button', { name: 'Challenge…' }).click();
  const sent = async () => {
    const figure = await openLink(await page.getByRole('textbox', { name: 'Link' }).inputValue());
    const { room, frame, goal, secret, commands, hint, helped, claim } = figure.params;
    figure.close();
    assert.deepEqual([commands, hint, helped, claim], ['', '0', 'false', 'false']);
    return [room, frame, goal, secret];
  };
  assert.deepEqual(await sent(), ['..../.#.*', '1', 'mirrored', 'false']);

  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox', { name: 'Goal' }).selectOption('clean');
  await dialog.getByRole('checkbox', { name: 'Keep the par secret' }).check();
  assert.deepEqual(await sent(), ['..../.#.*', '1', 'clean', 'true']);
  assert.equal((await read(page.locator('half-twist'), 'params')).commands, '^^');
});

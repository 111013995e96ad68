// Addresses as they reach embed.html and the workbench, and what the server makes of them.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';
import { serve } from '../../scripts/lib/serve.mjs';
import { open } from '../node/package.mjs';
import { server, until, visit } from './harness.mjs';

const ROOM = '..../..#./..*./....';
const walk = await open('walk', { surface: 'klein', room: ROOM });
walk.step = 9;
const { link } = walk;

/** The link of the page's figure, once the page has one. */
async function linkShown(page) {
  const figure = await page.waitForFunction(() => {
    const element = document.querySelector('half-twist');
    return element?.figureId && element;
  });
  return figure.evaluate((element) => element.ready.then(() => element.link));
}

const TYPED = `?surface=klein&room=${ROOM}&step=9`;
const ENCODED = `?${new URLSearchParams({ figure: 'walk', surface: 'klein', step: '9', room: ROOM })}`;
const ADDRESSES = [
  TYPED,
  `${TYPED}?utm_source=feed`,
  `${ENCODED}&utm_source=feed&fbclid=x`,
  `${ENCODED}#_=_`,
  `?link=${link}`,
  `?link=${link}?utm_source=feed&utm_medium=rss`,
  `?utm_source=feed#${link}`,
  `#${link}?utm_source=feed`,
  `?theme=dark%23${link}`,
  `%23${link}`,
  `%23${link}?utm_source=feed`,
];

for (const name of ['embed.html', 'workbench.html']) {
  test(`${name} opens the same figure from each form of its address`, async (t) => {
    const { page } = await visit(t, '');
    for (const path of [...ADDRESSES.map((rest) => `/${name}${rest}`), `//${name}%23${link}`]) {
      await page.goto('about:blank');
      await page.goto(server.origin + path, { waitUntil: 'commit' });
      assert.equal(await linkShown(page), link, path);
    }
  });
}

test('the server takes an address that holds the largest room, and refuses a page it lacks', async () => {
  const room = `*${'.'.repeat(256 * 257)}`;
  assert.equal((await fetch(`${server.origin}/embed.html?room=${room}`)).status, 200);
  assert.equal((await fetch(`${server.origin}/nowhere.html`)).status, 404);
});

test('the workbench follows Back and Forward, in its menu too', async (t) => {
  const { page } = await visit(t, '');
  const menu = page.getByRole('combobox', { name: 'Figure' });
  const shows = async (id) => {
    await page.locator('half-twist').evaluate((figure) => figure.ready);
    await until(() =>
      page.evaluate((wanted) => document.querySelector('half-twist').figureId === wanted, id),
    );
    assert.equal(await menu.inputValue(), id);
    assert.equal(await page.title(), `${id} · Halftwist workbench`);
  };
  await page.goto(`${server.origin}//workbench.html${TYPED}`);
  await page.waitForURL(`${server.origin}//workbench.html#${link}`);
  await page.getByRole('button', { name: 'Step forward' }).click();
  await menu.selectOption('cover');
  await shows('cover');
  await page.goBack();
  await shows('walk');
  assert.equal(await page.locator('half-twist').evaluate(({ step }) => step), 10);
  await page.goForward();
  await shows('cover');
  await page.goto(`${server.origin}/embed.html`);
  await page.goBack();
  await page.waitForFunction(() => document.title.startsWith('cover'));
  await page.goBack();
  await shows('walk');

  await page.evaluate((hash) => location.assign(hash), `#${(await open('ring')).link}`);
  await shows('ring');
});

test('a tag copied from the server works on another origin', async (t) => {
  const other = await serve(0);
  t.after(other.close);
  const { page } = await visit(t, `<half-twist link="${link}"></half-twist>`, {
    script: `${other.origin}/halftwist.js`,
  });
  assert.equal(await linkShown(page), link);
});

/** Frames a file as a notebook serves it: in a sandbox, and without CORS unless that is asked for. */
async function inNotebook(t, path, { cors = false, html = '' } = {}) {
  const notebook = await serve(0, (_, response) => {
    response.setHeader('Content-Security-Policy', 'sandbox allow-scripts');
    if (!cors) response.removeHeader('Access-Control-Allow-Origin');
    if (html) response.writeHead(200, { 'content-type': 'text/html' }).end(html);
    return html !== '';
  });
  t.after(notebook.close);
  const frame = `<iframe title="A figure" width="700" height="560" src="${notebook.origin}/${path}"></iframe>`;
  return (await visit(t, frame)).page.frameLocator('iframe');
}

async function trialsRunIn(frame) {
  await frame.getByRole('application').waitFor();
  return frame
    .locator('half-twist')
    .evaluate((figure) => figure.run().then(() => figure.facts.results[0].trials));
}

test('in a sandbox, embed.html shows its figure if the server allows other origins', async (t) => {
  const frame = await inNotebook(t, 'embed.html?figure=threshold&sizes=8&trials=50', {
    cors: true,
  });
  assert.equal(await trialsRunIn(frame), 50);
  assert.equal(await frame.getByText('has not loaded').count(), 0);
});

test('if not, it names the single file, which does work there', async (t) => {
  await (await inNotebook(t, 'embed.html')).getByText('halftwist html').waitFor();
  const command = 'dist/cli.js html threshold --sizes 8 --trials 50'.split(' ');
  const html = execFileSync(process.execPath, command, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  assert.equal(await trialsRunIn(await inNotebook(t, 'figure.html', { html })), 50);
});

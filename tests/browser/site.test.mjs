// The essays and the workbench.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { test } from 'node:test';
import { read, server, until, visit } from './harness.mjs';

async function visitSite(t, path, options) {
  const { page } = await visit(t, '', { reducedMotion: 'reduce', ...options });
  await page.goto(`${server.origin}/${path}`);
  return page;
}

const PAGES = [
  'index.html',
  'atlas.html',
  'play.html',
  'lab.html',
  'ring.html',
  'polyforms.html',
  'workbench.html',
];

test('every page has the same masthead, which marks that page and fits a phone', async (t) => {
  const page = await visitSite(t, PAGES[0], { viewport: { width: 320, height: 640 } });
  for (const path of PAGES) {
    await page.goto(`${server.origin}/${path}`);
    const links = await page.locator('.masthead nav a').evaluateAll((all) =>
      all.map((a) => ({
        href: a.getAttribute('href'),
        current: a.ariaCurrent === 'page',
        fits: a.getBoundingClientRect().right <= innerWidth && a.offsetHeight >= 24,
      })),
    );
    assert.deepEqual(
      links,
      PAGES.map((href) => ({ href, current: href === path, fits: true })),
    );
  }
});

for (const essay of ['index.html', 'atlas.html', 'play.html', 'ring.html', 'polyforms.html']) {
  test(`${essay}: it fits a phone, and its links lead somewhere`, async (t) => {
    const page = await visitSite(t, essay, { viewport: { width: 320, height: 640 } });
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    const links = await page
      .locator('a')
      .evaluateAll((all) => all.map((a) => a.getAttribute('href')));
    for (const link of links.filter((href) => !href.startsWith('https:'))) {
      if (link.startsWith('#')) assert.equal(await page.locator(link).count(), 1, link);
      else assert.ok(existsSync(`dist/${link.split(/[?#]/)[0]}`), link);
    }
  });
}

test('a figure opens in the workbench as the reader left it, and the address follows', async (t) => {
  const page = await visitSite(t, 'index.html');
  await page.getByText('How far will the first robot get?').click();
  await page.getByRole('button', { name: 'drives into the wall' }).click();
  const inEssay = page.locator('half-twist[compare]');
  await until(() => inEssay.evaluate((figure) => figure.figureId && figure.step === 11));
  const link = await read(inEssay, 'link');
  await page.locator('figure:has([compare])').getByRole('link').click();
  await page.waitForURL(`**/workbench.html#${link}`);

  const figure = page.locator('half-twist');
  await figure.getByRole('slider', { name: 'Step' }).press('ArrowRight');
  await until(async () => !page.url().endsWith(link));
  await page.reload();
  await figure.evaluate((element) => element.ready);
  await until(async () => (await read(figure, 'step')) === 12);
  assert.ok((await figure.boundingBox()).height > 700);

  await page.getByRole('combobox', { name: 'Figure' }).selectOption('cover');
  await until(async () => (await page.title()).startsWith('cover'));
});

test('the workbench keeps a damaged link, and says what is wrong with it', async (t) => {
  const page = await visitSite(t, 'workbench.html#1.damaged');
  await page.getByRole('alert').filter({ hasText: 'damaged or cut short' }).waitFor();
  assert.ok(page.url().endsWith('#1.damaged'));
});

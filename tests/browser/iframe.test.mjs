// Share's iframe in a host's column, and its warning about addresses that only the author can reach.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { until, visit } from './harness.mjs';

/** @param {import('./harness.mjs').Page} page @param {string} pane */
async function share(page, pane) {
  await page.getByRole('button', { name: 'Share', exact: true }).click();
  await page.getByRole('radio', { name: pane }).check();
  return page.getByRole('textbox', { name: pane });
}

test('the iframe is as tall as its figure needs, in any column of a wide page', async (t) => {
  const { page, figure } = await visit(t, '<half-twist figure="percolation"></half-twist>');
  const snippet = await (await share(page, 'Iframe')).inputValue();
  const { page: host } = await visit(
    t,
    `<div style="display: grid; place-items: center">${snippet}</div>`,
    {
      viewport: { width: 1400, height: 1000 },
    },
  );
  for (const width of [320, 360, 583, 584, 900]) {
    const narrowed = (/** @type {HTMLElement} */ main, /** @type {number} */ px) => {
      main.style.width = `${px}px`;
    };
    for (const one of [page, host]) await one.locator('main').evaluate(narrowed, width);
    const [own, framed] = [await figure.boundingBox(), await host.locator('iframe').boundingBox()];
    const spare = Number(framed?.height) - Number(own?.height);
    assert.equal(framed?.width, width);
    assert.ok(spare >= 0 && spare <= 44, `${spare} px to spare at ${width} px`);
  }
});

test('the iframe is light, dark, or as the reader’s system is', async (t) => {
  const { page } = await visit(t, '<half-twist theme="dark"></half-twist>');
  const field = await share(page, 'Iframe');
  const menu = page.getByRole('combobox', { name: 'Theme' });
  assert.equal(await menu.inputValue(), 'dark');
  for (const [theme, colorScheme, dark] of /** @type {const} */ ([
    ['light', 'dark', 0],
    ['dark', 'light', 1],
    ['auto', 'light', 0],
    ['auto', 'dark', 1],
  ])) {
    await menu.selectOption(theme);
    const { page: host } = await visit(t, await field.inputValue(), { colorScheme });
    const inside = host.frameLocator('iframe');
    await inside.getByRole('application').waitFor();
    assert.equal(await inside.locator('.frame.dark').count(), dark, `${theme} on ${colorScheme}`);
  }
});

test('Share warns when it points at this computer, and only then', async (t) => {
  const { page } = await visit(t, '<meta name="halftwist-home"><half-twist></half-twist>');
  for (const [home, warnings] of /** @type {const} */ ([
    ['/', 1],
    ['http://localhost:8080/', 1],
    ['http://[::1]:8080/', 1],
    ['https://localhost.example.org/', 0],
  ])) {
    await page
      .locator('[name=halftwist-home]')
      .evaluate((meta, content) => meta.setAttribute('content', content), home);
    await share(page, 'Tag');
    for (const pane of ['Link', 'Tag', 'Iframe']) {
      await page.getByRole('radio', { name: pane }).check();
      assert.equal(await page.getByText('points at this computer').count(), warnings, home);
    }
    await page.keyboard.press('Escape');
    await until(async () => (await page.locator('dialog').count()) === 0);
  }
});

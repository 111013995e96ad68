// What the tests of Share have in common.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { pathToFileURL } from 'node:url';
import { browser } from './harness.mjs';

/** @typedef {import('./harness.mjs').Page} Page */
/** @typedef {import('./harness.mjs').Locator} Locator */
/** @typedef {import('./harness.mjs').HalfTwist} HalfTwist */

export const MARKUP = `"'></half-twist></script><img src=x onerror="throw 1">&amp;{{ x }}`;

export const folder = mkdtempSync(join(tmpdir(), 'halftwist-'));
after(() => rmSync(folder, { recursive: true }));

/** Opens the dialog at one of its panes. @param {Page} page @param {string} pane */
export async function share(page, pane) {
  const dialog = page.getByRole('dialog', { name: 'Share this figure' });
  if (!(await dialog.isVisible())) {
    const button = page.getByRole('button', { name: 'Share', exact: true });
    const more = page.getByRole('button', { name: 'More' });
    // On a phone it is under More.
    await button.or(more).first().waitFor();
    if (!(await button.isVisible())) await more.click();
    await button.click();
  }
  await dialog.getByRole('radio', { name: pane }).check();
  return dialog;
}

/** @param {Page} page @param {string} pane */
export async function sharedText(page, pane) {
  return (await share(page, pane)).getByRole('textbox', { name: pane }).inputValue();
}

/** The path of what a button saves. @param {Page} page @param {string} pane @param {string} name */
export async function saved(page, pane, name) {
  const button = (await share(page, pane)).getByRole('button', { name });
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 90_000 }),
    button.click(),
  ]);
  const path = join(mkdtempSync(join(folder, 'saved-')), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** @param {Locator} figure */
export function stateOf(figure) {
  return figure.evaluate(async (/** @type {HalfTwist} */ element) => {
    await element.ready;
    const { params, step, facts } = element;
    return { params, step, facts };
  });
}

/** Opens a file, for a test that fails if it asks for anything. @param {import('node:test').TestContext} t @param {string} path */
export async function fromDisk(t, path) {
  const page = await browser.newPage({ offline: true });
  const address = pathToFileURL(path).href;
  /** @type {unknown[]} */
  const faults = [];
  page.on('request', (request) => request.url() === address || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error));
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(address);
  await page.evaluate(() => customElements.whenDefined('half-twist'));
  return { page, figure: page.locator('half-twist') };
}

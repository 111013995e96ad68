// The package, installed in a project outside the checkout.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { after, before, describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import sirv from 'sirv';
import * as vite from 'vite';
import { launchChromium } from '../../scripts/lib/browsers.mjs';

const scratch = mkdtempSync(join(tmpdir(), 'halftwist-npm-'));
const browser = await launchChromium();
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, encoding: 'utf8' });

/** Opens a page, and runs its first figure's job, which must go to a worker. */
async function runFigureAt(address) {
  const page = await browser.newPage();
  const worker = page.waitForEvent('worker');
  await page.goto(address);
  const trials = await page.evaluate(async () => {
    await customElements.whenDefined('half-twist');
    const figure = document.querySelector('half-twist');
    await figure.ready;
    await figure.run();
    return figure.facts.results[0].trials;
  });
  // A stub is only for a script from another origin. Here it would fail, and leave the job to the page.
  assert.doesNotMatch((await worker).url(), /^blob:/);
  await page.close();
  return trials;
}

async function tryRobotAt(address) {
  const page = await browser.newPage();
  await page.goto(`${address}robot.html`);
  assert.deepEqual(await page.evaluate('tryRobot()'), ['>>>', 5]);
  await page.close();
}

/** Serves a folder as a dumb static host would, under a sub-path. */
async function host(t, folder) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    request.url = request.url.startsWith('/sub/path/') ? request.url.slice(9) : '/nowhere';
    files(request, response);
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/sub/path/`;
}

const SOURCES = {
  tarball() {
    run('.', 'npm', 'pack', '--pack-destination', scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith('.tgz')),
    );
  },
  // This builds the last commit from nothing, which takes minutes.
  git: () => `git+${pathToFileURL('.')}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  describe(`installed from ${name}`, () => {
    const root = join(scratch, name);
    const config = { root, base: './', logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } };

    before(() => {
      cpSync('tests/package/app', root, { recursive: true });
      writeFileSync(join(root, 'package.json'), '{ "private": true, "type": "module" }');
      run(root, 'npm', 'install', '--no-audit', '--no-fund', source());
    });

    test('the command line runs', () => {
      const facts = run(
        root,
        'node_modules/.bin/halftwist',
        'facts',
        'walk',
        '--room',
        '*.',
        '--surface',
        'flat',
      );
      assert.equal(JSON.parse(facts).commands, '><');
    });

    test('it scores a robot', () => {
      writeFileSync(join(root, 'idle.js'), 'export default () => {};');
      const rows = run(root, 'node_modules/.bin/halftwist', 'score', 'idle.js', '--json');
      assert.equal(JSON.parse(rows)[0].cutOff, 0);
    });

    test('it makes a PNG', () => {
      const args = ['png', 'walk', '--width', '1200', '--height', '630'];
      const png = PNG.sync.read(execFileSync('node_modules/.bin/halftwist', args, { cwd: root }));
      assert.deepEqual([png.width, png.height], [1200, 630]);
    });

    test('it imports in Node, with types', () => {
      const script = "import('./server.js').then(({ render }) => render()).then(console.log)";
      assert.match(run(root, 'node', '-e', script), /^<svg/);
      const options = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
      run(root, resolve('node_modules/.bin/tsc'), ...options, 'typed.ts');
    });

    test("it works under Vite's dev server, and in its server-side import", async (t) => {
      const server = await (await vite.createServer(config)).listen();
      t.after(() => server.close());
      assert.match(await (await server.ssrLoadModule('/server.js')).render(), /^<svg/);
      assert.equal(await runFigureAt(server.resolvedUrls.local[0]), 2000);
      await tryRobotAt(server.resolvedUrls.local[0]);
    });

    test("it works in Vite's build", async (t) => {
      const input = ['index.html', 'robot.html'].map((page) => join(root, page));
      await vite.build({ ...config, build: { rolldownOptions: { input } } });
      const site = await host(t, join(root, 'dist'));
      assert.equal(await runFigureAt(site), 2000);
      await tryRobotAt(site);
    });

    test('its dist/ is the site, on any static host', async (t) => {
      const site = await host(t, join(root, 'node_modules/halftwist/dist'));
      assert.equal(
        await runFigureAt(`${site}embed.html?figure=threshold&sizes=8&trials=2000`),
        2000,
      );
    });
  });
}

// npm test [stage…]: every test and linter, or only the stages named.
import { readdirSync } from 'node:fs';
import { build } from './lib/cmake.mjs';
import { needPackages } from './lib/debian.mjs';
import { checkFormat, tidy } from './lib/lint-cpp.mjs';
import { fail, run, step, which } from './lib/shell.mjs';
import { installNpmPackages } from './lib/toolchain.mjs';

/** What Firefox and WebKit need for WebGL on a machine with no screen. */
const SOFTWARE_GL = {
  xvfb: 'Xvfb',
  ...Object.fromEntries(
    ['libgl1-mesa-dri', 'libegl1', 'libgl1', 'libgles2', 'libpci3'].map((name) => [
      name,
      `/usr/share/doc/${name}`,
    ]),
  ),
};

const EMOJI = { 'fonts-noto-color-emoji': '/usr/share/doc/fonts-noto-color-emoji' };

const WEBKIT = {
  'webkit2gtk-driver': 'WebKitWebDriver',
  xauth: 'xauth',
  'dbus-x11': 'dbus-launch',
};

/** Elsewhere than on Debian, CMake says how to get it. */
async function needDoctest() {
  if (which('apt-get')) await needPackages({ 'doctest-dev': '/usr/include/doctest/doctest.h' });
}

/** @param {'native' | 'sanitize'} preset */
async function ctest(preset) {
  await needDoctest();
  await build(preset);
  run('ctest', ['--preset', preset, '-j', '2']);
}

/** Runs a folder's tests against dist/. @param {string} folder */
function nodeTests(folder) {
  run('node', ['scripts/build.mjs']);
  const files = readdirSync(folder).filter((file) => file.endsWith('.test.mjs'));
  const options = ['--test', '--test-concurrency=1', '--test-reporter=spec'];
  run('node', [...options, ...files.map((file) => `${folder}/${file}`)]);
}

/** In order, the quickest to fail first. @type {Record<string, () => unknown>} */
const STAGES = {
  async lint() {
    await installNpmPackages();
    run('node_modules/.bin/biome', ['ci', '--error-on-warnings']);
    run('node_modules/.bin/tsc', ['-p', '.']);
    await checkFormat();
  },
  native: () => ctest('native'),
  async node() {
    // tests/node/native.test.mjs compares the wasm with the native libraries.
    await needDoctest();
    await build('native', { targets: ['native_facts'] });
    nodeTests('tests/node');
  },
  async browser() {
    if (!process.env.CHROMIUM && !which('google-chrome'))
      await needPackages({ chromium: 'chromium' });
    if (!process.env.FIREFOX && !which('firefox'))
      await needPackages({ 'firefox-esr': 'firefox-esr' });
    if (which('apt-get')) await needPackages({ ...SOFTWARE_GL, ...WEBKIT });
    await needPackages({ 'poppler-utils': 'pdftoppm' });
    if (which('apt-get')) await needPackages(EMOJI);
    nodeTests('tests/browser');
  },
  package: () => nodeTests('tests/package'),
  sanitize: () => ctest('sanitize'),
  tidy,
};

/** The git install compiles the same module again in another folder, which ccache spares it. */
async function shareCompiledFiles() {
  if (which('apt-get')) await needPackages({ ccache: 'ccache' });
  if (!which('ccache')) return;
  process.env.CMAKE_C_COMPILER_LAUNCHER ??= 'ccache';
  process.env.CMAKE_CXX_COMPILER_LAUNCHER ??= 'ccache';
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(STAGES, name));
if (unknown) fail(`There is no stage "${unknown}": choose from ${Object.keys(STAGES).join(', ')}.`);

await shareCompiledFiles();
for (const [name, stage] of Object.entries(STAGES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  step(`Stage: ${name}`);
  const began = Date.now();
  await stage();
  step(`Stage ${name} took ${Math.round((Date.now() - began) / 1000)} s`);
}
step('All stages passed');

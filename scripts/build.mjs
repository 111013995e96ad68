// npm run build: writes dist/. With --dev it is quick to build, and large.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './lib/cmake.mjs';
import { run, step } from './lib/shell.mjs';
import { webToolchain } from './lib/toolchain.mjs';

const RECORD = 'build/dist.json';

const { dev = false } = parseArgs({ options: { dev: { type: 'boolean' } } }).values;
const preset = dev ? 'web-dev' : 'web';

/** Changes whenever anything that goes into dist/ does. */
function fingerprint() {
  const within = (/** @type {string} */ folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const module = ['wasm', 'mjs'].map((ending) => `build/${preset}/web/halftwist.${ending}`);
  const inputs = [
    ...module,
    'index.html',
    'package-lock.json',
    ...within('web'),
    ...within('scripts'),
  ];
  const times = inputs.map((file) => `${file} ${statSync(file).mtimeMs}`);
  return createHash('sha256').update(times.join()).digest('hex');
}

await build(preset, {
  title: 'Compiling the module (the first time takes several minutes)',
  targets: ['halftwist'],
  env: await webToolchain(),
});

const inputs = fingerprint();
let record = existsSync(RECORD) && existsSync('dist') && JSON.parse(readFileSync(RECORD, 'utf8'));
if (record?.inputs !== inputs) {
  step('Writing dist/');
  // Imported only now, since the toolchain has only now installed esbuild.
  const { bundle, gzippedSize } = await import('./lib/bundle.mjs');
  const { first, live } = await bundle(`build/${preset}`, { minify: !dev });
  if (!dev) run('node_modules/.bin/tsc', ['-p', 'web/js/tsconfig.types.json']);
  record = { inputs, first: gzippedSize(first), live: gzippedSize(live) };
  writeFileSync(RECORD, JSON.stringify(record));
}
console.log(
  dev
    ? 'dist/ holds a development build.'
    : `Script, wasm and font: ${record.live} kB gzipped, of which ${record.first} kB loads before a figure is near.`,
);

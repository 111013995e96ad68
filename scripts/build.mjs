// npm run build: writes dist/. With --dev it is quick to build, and large.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from './lib/cmake.mjs';
import { writeFigureTypes } from './lib/figure-types.mjs';
import { run, step } from './lib/shell.mjs';
import { modulePaths, SUBJECTS } from './lib/subjects.mjs';
import { webToolchain } from './lib/toolchain.mjs';

const RECORD = 'build/dist.json';

const { dev = false } = parseArgs({ options: { dev: { type: 'boolean' } } }).values;
const preset = dev ? 'web-dev' : 'web';
const built = `build/${preset}`;

/** Changes whenever anything that goes into dist/ does. */
function fingerprint() {
  const within = (/** @type {string} */ folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file));
  const inputs = [
    ...[...SUBJECTS, 'robot'].flatMap((subject) => Object.values(modulePaths(built, subject))),
    'index.html',
    'package-lock.json',
    ...within('web'),
    ...within('scripts'),
  ];
  const times = inputs.map((file) => `${file} ${statSync(file).mtimeMs}`);
  return createHash('sha256')
    .update([...times, process.env.HALFTWIST_SITE].join())
    .digest('hex');
}

await build(preset, {
  title: 'Compiling the modules (the first time takes several minutes)',
  targets: ['halftwist'],
  env: await webToolchain(),
});

const inputs = fingerprint();
let record = existsSync(RECORD) && existsSync('dist') && JSON.parse(readFileSync(RECORD, 'utf8'));
if (record?.inputs !== inputs) {
  step('Writing dist/');
  // Imported only now, since the toolchain has only now installed esbuild.
  const { bundle } = await import('./lib/bundle.mjs');
  const downloads = await bundle(built, { minify: !dev });
  await writeFigureTypes(built);
  if (!dev) run('node_modules/.bin/tsc', ['-p', 'web/js/tsconfig.types.json']);
  record = { inputs, built, ...downloads };
  writeFileSync(RECORD, JSON.stringify(record));
}
if (dev) {
  console.log('dist/ holds a development build.');
} else {
  const sizes = Object.entries(record.essays).map(([essay, size]) => `${essay} ${size}`);
  const posters = Object.entries(record.posters).map(
    ([essay, { first, all }]) => `${essay} ${first} of ${all}`,
  );
  console.log(
    `Script, wasm and font, in kB gzipped: ${sizes.join(', ')}. Of the script, ${record.first} loads before a figure is near.`,
  );
  console.log(`Posters, the first of all: ${posters.join(', ')}.`);
}

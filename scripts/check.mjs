// npm run check: the linters on what has changed since the last commit, or since the commit named,
// and the native tests that the change has reached. `npm test` is the whole truth.
import { existsSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { build } from './lib/cmake.mjs';
import { checkFormat, tidy } from './lib/lint-cpp.mjs';
import { output, run, step } from './lib/shell.mjs';
import { installNpmPackages } from './lib/toolchain.mjs';

const PROGRAMS = 'build/native/tests';
const LAST_PASS = 'build/native/checked';

const [base = 'HEAD'] = process.argv.slice(2);
const changed = [
  ...output('git', ['diff', '--name-only', base]).split('\n'),
  ...output('git', ['ls-files', '--others', '--exclude-standard']).split('\n'),
].filter((file) => existsSync(file));
const modified = (/** @type {string} */ file) =>
  statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

await installNpmPackages();
run('node_modules/.bin/biome', ['ci', '--error-on-warnings']);
if (changed.some((file) => /\.(ts|mjs)$/.test(file))) run('node_modules/.bin/tsc', ['-p', '.']);
await checkFormat();
const sources = changed.filter((file) => file.endsWith('.cpp'));
if (sources.length > 0) await tidy(sources);

await build('native');
const relinked = readdirSync(PROGRAMS)
  .filter(
    (name) => /^test_\w+$/.test(name) && modified(`${PROGRAMS}/${name}`) > modified(LAST_PASS),
  )
  .map((name) => name.replace('test_', ''));
if (relinked.length > 0)
  run('ctest', ['--preset', 'native', '-j', '2', '-R', `^(${relinked.join('|')})$`]);
writeFileSync(LAST_PASS, '');
step('The change passes');

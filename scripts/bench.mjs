// npm run bench [topic…]: builds the benchmarks natively and for Node, then runs each report.
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from './lib/cmake.mjs';
import { needPackages } from './lib/debian.mjs';
import { fail, run, step, which } from './lib/shell.mjs';
import { webToolchain } from './lib/toolchain.mjs';

const known = readdirSync('tests/bench')
  .filter((file) => file.endsWith('.mjs'))
  .map((file) => basename(file, '.mjs'));
const asked = process.argv.slice(2);
const unknown = asked.find((topic) => !known.includes(topic));
if (unknown) fail(`There is no benchmark "${unknown}": choose from ${known.join(', ')}.`);
const topics = asked.length > 0 ? asked : known;

const targets = topics
  .filter((topic) => existsSync(`tests/bench/${topic}.cpp`))
  .map((topic) => `bench_${topic}`);
if (targets.length > 0) {
  if (which('apt-get')) await needPackages({ 'libboost-dev': '/usr/include/boost/version.hpp' });
  await build('bench', { targets });
  await build('web', { targets, env: await webToolchain() });
}
// A topic with no program of its own measures the package itself.
if (targets.length < topics.length) run('node', ['scripts/build.mjs']);

for (const topic of topics) {
  step(topic);
  run('node', [`tests/bench/${topic}.mjs`]);
}

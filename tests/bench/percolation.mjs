// The threshold's trials beside native baselines, and then the package's own job on its workers.
// Each measurement of percolation.cpp is a process of its own, so its memory is its own too.
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';

const CRITICAL_SHARE = 0.59274605;
const ROUNDS = 5;
const SECONDS = 0.3;
const WRAPS = ['wrap', 'wrap-any', 'wrap-both'];

/** @param {string} host @param {...(string | number)} words @returns {Record<string, number>} */
function measure(host, ...words) {
  const given = words.map(String);
  const output =
    host === 'native'
      ? execFileSync('build/bench/tests/bench/bench_percolation', given)
      : execFileSync(process.execPath, ['build/web/tests/bench/bench_percolation.cjs', ...given]);
  return JSON.parse(output.toString());
}

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/**
 * Times the contenders in turn, several times over, and keeps each one's best.
 * @param {string} question A surface and an event. @param {number} n
 * @param {string[]} contenders Each is a host and a method.
 */
function race(question, n, contenders) {
  const best = Object.fromEntries(contenders.map((name) => [name, Infinity]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const name of contenders) {
      const [host = '', method = ''] = name.split(' ');
      const { ns = Infinity } = measure(host, method, ...question.split(' '), n, SECONDS);
      best[name] = Math.min(best[name] ?? Infinity, rounded(ns));
    }
  }
  return best;
}

function compareMethods() {
  const runs = ['native runs', 'wasm runs'];
  /** @type {Record<string, Record<string, number>>} */
  const rows = {};
  for (const n of [256, 1024]) {
    const row = race('mobius mirror', n, [
      'native boost',
      'native newman-ziff',
      'wasm plain',
      ...runs,
    ]);
    for (const name of runs) {
      row[`${name} ×`] = rounded(Number(row['native newman-ziff']) / Number(row[name]));
    }
    rows[n] = row;
  }
  rows[4096] = race('mobius mirror', 4096, runs);
  console.log('Nanoseconds a field, and times faster than native Newman–Ziff');
  console.table(rows);
  for (const host of ['native', 'wasm']) {
    const { megabytes } = measure(host, 'runs', 'mobius', 'mirror', 4096, 1);
    console.log(`Megabytes at 4096×4096, ${host}:`, megabytes);
  }
}

/** @param {string} title @param {string[]} cases @param {(name: string) => object} row */
function tabulate(title, cases, row) {
  console.log(title);
  console.table(Object.fromEntries(cases.map((name) => [name, row(name)])));
}

function compareEvents() {
  const questions = ['mobius mirror', 'flat span', ...WRAPS.map((wrap) => `torus ${wrap}`)];
  tabulate('Each event at 256×256, in nanoseconds a field', questions, (question) => {
    const row = race(question, 256, ['native newman-ziff', 'wasm runs']);
    return { ...row, '×': rounded(Number(row['native newman-ziff']) / Number(row['wasm runs'])) };
  });
}

/** Each case is the arguments of one measurement. */
function checkErrorBars() {
  tabulate(
    'How far a small torus is from p_c',
    WRAPS.flatMap((wrap) => [`${wrap} 8 2000000`, `${wrap} 12 3000000`, `${wrap} 16 5000000`]),
    (words) => measure('native', 'bias', ...words.split(' ')),
  );
  const byMeans = [
    'mobius mirror',
    'klein mirror',
    'projective mirror',
    'flat span',
    'cylinder span',
    'cylinder wrap',
  ];
  tabulate(
    'Fits within so many error bars of p_c',
    [
      ...byMeans.map((question) => `${question} 100 1000 8 16 32 64 128`),
      'torus wrap 400 1000 16 32 64 128',
      // A quarter of the sizes and 1/256 of the trials leave the bias as large, beside the error, as
      // in the default job.
      ...WRAPS.map((wrap) => `torus ${wrap} 400 5000 4 8 16 32`),
    ],
    (words) => measure('native', 'coverage', ...words.split(' ')),
  );
}

/** @param {Record<string, string>} params @param {number} workers */
async function runJob(params, workers) {
  const { open } = await import(pathToFileURL('dist/core.js').href);
  const figure = await open('threshold', params);
  const start = performance.now();
  await figure.run({ workers });
  const seconds = rounded((performance.now() - start) / 1000);
  const { facts } = figure;
  figure.close();
  return { seconds, facts };
}

async function compareWorkers() {
  await runJob({ trials: '100' }, 2); // Starts the workers.
  const one = await runJob({}, 1);
  const two = await runJob({}, 2);
  if (JSON.stringify(one.facts) !== JSON.stringify(two.facts)) {
    throw new Error('The result depends on the number of workers.');
  }
  const gain = rounded(one.seconds / two.seconds);
  console.log(`The default job: ${one.seconds} s on one worker, ${two.seconds} s on two, ${gain}×`);

  /** @type {Record<string, string>[]} */
  const jobs = [
    { sizes: '32,64,128,256,512,1024', trials: '20000' },
    { surface: 'torus', event: 'wrap' },
  ];
  for (const params of jobs) {
    const { seconds, facts } = await runJob(params, 2);
    const away = rounded(Math.abs(facts.fit.pc - CRITICAL_SHARE) / facts.fit.error);
    console.log(params, `${seconds} s on two workers, ${away} error bars from p_c:`, facts.fit);
  }
}

compareMethods();
compareEvents();
console.log('The history of 1024×1024, wasm:', measure('wasm', 'history', 1024));
checkErrorBars();

execFileSync(process.execPath, ['scripts/build.mjs'], { stdio: 'inherit' });
await compareWorkers();

import { quantile, rounded, tag, withPage } from './harness.mjs';

const KINDS = ['walk', 'drive', 'cover', 'forest', 'percolation', 'blind'];
const ROUNDS = 7;

async function start(all) {
  const figures = [...document.querySelectorAll('half-twist')];
  await Promise.all(figures.slice(0, all ? Infinity : 1).map((one) => one.ready));
  await window.waitFrames(3);
  return { ms: performance.now(), megabytes: window.memory.buffer.byteLength / 2 ** 20 };
}

async function compare(drawing) {
  const pages = [
    { name: 'one figure', count: 1, runs: [] },
    { name: 'twenty, as a reader arrives', count: 20, runs: [] },
    { name: 'twenty, all made to open', count: 20, all: true, runs: [] },
  ];
  for (let round = 0; round < ROUNDS; round++) {
    for (const { count, all, runs } of pages) {
      const tags = Array.from({ length: count }, (_, i) =>
        tag(`figure=${KINDS[i % KINDS.length]}`),
      );
      const page = { html: tags.join(''), drawing };
      runs.push(await withPage(page, (opened) => opened.evaluate(start, all)));
    }
  }
  const time = ({ runs }) =>
    quantile(
      runs.map(({ ms }) => ms),
      0.5,
    );
  const row = (page) => ({
    ms: Math.round(time(page)),
    times: rounded(time(page) / time(pages[0])),
    'wasm MB': rounded(page.runs[0].megabytes),
  });
  console.log(drawing ? 'With GL drawing:' : 'Without:');
  console.table(Object.fromEntries(pages.map((page) => [page.name, row(page)])));
}

export async function startUp() {
  console.log(`From navigation until drawn, the median of ${ROUNDS}. The target is 1.5 times.`);
  for (const drawing of [true, false]) await compare(drawing);
}

// What leaves `open`'s figure: its parts, its SVG and its CSV.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { figures, open } from './package.mjs';

const ROOM = { surface: 'mobius', room: '..../..#./..*./....' };
const heightOf = (svg) => Number(/height="([\d.]+)"/.exec(svg)[1]);
const textIn = (svg) => [...svg.matchAll(/>([^<]*)<\/text>/g)].map(([, words]) => words);
const rowsOf = (csv) => csv.trimEnd().split('\r\n');

test('every figure lists its parts, and opens with each panel alone', async () => {
  for (const { id, parts } of await figures()) {
    const panels = parts.filter(({ kind }) => kind === 'panel');
    assert.deepEqual(Object.keys(panels[0]), ['name', 'kind', 'label'], id);
    for (const { name } of panels) {
      const figure = await open(id, { only: [name.toUpperCase(), 'caption'] });
      assert.equal(figure.params.only, `${name} caption`);
      figure.close();
    }
    await assert.rejects(open(id, { only: 'caption' }), { param: 'only' });
  }
});

test('a step may be a share or a mark, and a share follows the job', async () => {
  const percolation = await open('percolation', { step: 'Threshold' });
  assert.equal(percolation.step, percolation.marks.find(({ id }) => id === 'threshold').step);
  await assert.rejects(open('percolation', { step: 'nowhere' }), /timeline has threshold/);

  const tours = await open('debruijn', { step: '50%' });
  await tours.run({ workers: 0 });
  assert.ok(tours.steps > 1);
  assert.equal(tours.step, Math.round(tours.steps / 2));
});

test('a caption is text, wraps whole, and adds to the height unless that is given', async () => {
  const walk = await open('walk', ROOM);
  const caption = `<b>Tom & Jerry</b> ${'鏡の中の部屋'.repeat(12)} 🙂`;
  const [bare, svg] = [{}, { caption }].map((more) => walk.toSVG({ width: 320, ...more }));
  const lines = textIn(svg).slice(textIn(bare).length);
  assert.match(lines[0] ?? '', /^&#60;b&#62;Tom &#38; Jerry&#60;\/b&#62; 鏡/);
  assert.ok(
    lines
      .join('')
      .replace(' 🙂', '🙂')
      .endsWith(` ${'鏡の中の部屋'.repeat(12)}🙂`),
  );
  assert.ok(lines.slice(1).every((line) => line.length * 14 <= 296));
  assert.ok(heightOf(svg) > heightOf(bare));
  assert.equal(heightOf(walk.toSVG({ width: 1200, height: 630, caption })), 630);
  assert.throws(() => walk.toSVG({ height: 3 }), { param: 'height' });
});

test('a wash follows its strong colour unless it is set', async () => {
  const walk = await open('walk', { ...ROOM, look: 'plain', step: 'end' });
  const svg = walk.toSVG({ colours: { Upright: '#000' } });
  assert.ok(svg.includes('#d1d1d1') && !svg.includes('#d6e7f8') && !svg.includes('#1668b5'));
  const set = walk.toSVG({ colours: { upright: '#000', 'upright-wash': '#ABCDEF' } });
  assert.ok(set.includes('#abcdef') && !set.includes('#d1d1d1'));
  for (const colours of [{ blue: '#000' }, { upright: '"/><script>' }])
    assert.throws(() => walk.toSVG({ colours }), { param: 'colours' });
});

test('a replay has a row of CSV for each step, and stays where it was', async () => {
  const walk = await open('walk', { ...ROOM, step: 5 });
  const [header, ...rows] = rowsOf(walk.toCSV()).map((row) => row.split(','));
  assert.equal(walk.step, 5);
  assert.equal(rows.length, walk.steps + 1);
  for (const row of rows) {
    walk.step = Number(row[0]);
    assert.equal(row[header.indexOf('cleaned')], String(walk.facts.cleaned));
  }
});

test('text that looks like a formula stays text, and a number stays a number', async () => {
  const walk = await open('walk', ROOM);
  const captions = ['=1+1', ' @SUM(A1)', '-2', '-2+3', 'say "a,b"'];
  const rows = rowsOf(walk.toCSV({ caption: (step) => captions[step] })).slice(1);
  for (const [step, cell] of ["'=1+1", "' @SUM(A1)", '-2', "'-2+3", '"say ""a,b"""'].entries())
    assert.ok(rows[step].endsWith(`,${cell}`), rows[step]);
});

test('an experiment gives its results, and too long a replay is refused', async () => {
  const survey = await open('survey', { rooms: 8 });
  await survey.run({ workers: 0 });
  assert.equal(rowsOf(survey.toCSV()).length, survey.table.rows.length + 1);
  assert.ok(survey.table.rows.length > 0);

  const drive = await open('drive', { commands: '>'.repeat(100_001) });
  assert.throws(() => drive.toCSV(), /100,001 steps, but the limit for CSV is 100,000/);
});

// What the command line makes for other places: PNG, CSV, and pictures with an author's look.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { open, openLink } from './package.mjs';

const MARKUP = `"'</script><img src=x onerror="throw 1">&amp;{ x }`;

const halftwist = (...args) =>
  spawnSync(process.execPath, ['dist/cli.js', ...args], { maxBuffer: 2 ** 26 });

function printed(...args) {
  const { status, stdout, stderr } = halftwist(...args);
  assert.equal(status, 0, String(stderr));
  return stdout;
}

const png = (...args) => PNG.sync.read(printed('png', ...args));

/** How many pixels from that row down have that colour. */
function count({ data, width }, rgb, fromRow = 0) {
  let found = 0;
  for (let i = 4 * width * fromRow; i < data.length; i += 4)
    if (data.readUIntBE(i, 3) === rgb) found++;
  return found;
}

test('with a height a PNG has exactly that size, and without one twice the width', () => {
  for (const size of [
    [1200, 630],
    [333, 777],
    [1001, 203],
  ]) {
    const { width, height } = png('walk', '--width', `${size[0]}`, '--height', `${size[1]}`);
    assert.deepEqual([width, height], size);
  }
  assert.equal(png('walk', '--width', '400').width, 800);
});

test('a PNG has the colours that were typed, and its caption in our own font', () => {
  const colours = ['--colours', ' Paper = #FFE, ink:c00000;'];
  const bare = png('walk', ...colours);
  const captioned = png('walk', ...colours, '--caption', 'It has cleaned {cleaned} fields.');
  assert.equal(bare.data.readUIntBE(0, 3), 0xffffee);
  assert.ok(count(captioned, 0xc00000, bare.height - 12) > 300);
  assert.equal(count(bare, 0xc00000, bare.height - 12), 0);
});

test('a caption has its facts filled in, and stays text', async () => {
  const walk = await open('walk');
  walk.step = walk.steps;
  const flags = ['walk', '--step', '100%', '--caption', `{cleaned} done ${MARKUP}`];
  const svg = String(printed('svg', ...flags));
  assert.ok(svg.includes(`>${walk.facts.cleaned} done`));
  assert.doesNotMatch(svg, /<img|<\/script/);
  const html = String(printed('html', ...flags, '--allow', 'Seek', '--colours', 'paper=fed'));
  const [tag] = /<half-twist .*?<\/half-twist>/s.exec(html);
  assert.match(
    tag,
    /theme="light" allow="seek" style="--halftwist-paper: #ffeedd">\s*<p slot="caption">/,
  );
  assert.doesNotMatch(tag, /<img|<\/script|\{/);
});

test('parts can be chosen for a link that has none', async () => {
  const { link } = await open('walk');
  const chosen = String(printed('link', '--link', link, '--hide', 'caption, more'));
  assert.equal((await openLink(chosen)).params.hide, 'caption more');
});

test('csv has a row for each step', async () => {
  const walk = await open('walk', { room: '*..', surface: 'flat' });
  const csv = String(printed('csv', 'walk', '--room', '*..', '--surface', 'flat'));
  assert.equal(csv, walk.toCSV());
  assert.equal(csv.match(/\r\n/g).length, walk.steps + 2);
});

for (const [args, message] of [
  [['png', 'walk', '--height', '5'], /--height: Found “5”/],
  [['png', 'walk', '--colours', 'uprite=#000'], /no colour “uprite”/],
  [['svg', 'walk', '--colours', 'ink=red'], /“ink=red”, but expected a name and a hex colour/],
  [['png', 'walk', '--caption', 'Привет'], /no П.*--font/],
  [['png', 'walk', '--font', 'nowhere.ttf'], /could not read nowhere\.ttf/],
  [['html', 'walk', '--allow', 'fly'], /“fly”, but allow is/],
]) {
  test(`${args.join(' ')} is refused`, () => {
    const { status, stdout, stderr } = halftwist(...args);
    assert.deepEqual([status, stdout.length], [1, 0]);
    assert.match(String(stderr), message);
  });
}

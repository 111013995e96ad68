import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import {
  attributesOf,
  elementsIn,
  openFigure,
  parsePage,
} from '../../scripts/lib/html-figures.mjs';
import { withPreviewTags } from '../../scripts/lib/previews.mjs';

function metasIn(html) {
  const metas = elementsIn(parsePage(html), 'meta').map(attributesOf);
  return Object.fromEntries(
    metas.map(({ name, property, content }) => [property ?? name, content]),
  );
}

for (const page of [
  'index.html',
  'atlas.html',
  'play.html',
  'ring.html',
  'polyforms.html',
  'workbench.html',
]) {
  test(`${page} has preview tags, and a picture of the size that they state`, () => {
    const metas = metasIn(readFileSync(`dist/${page}`, 'utf8'));
    assert.ok(metas['og:title'] && metas['og:description']);
    assert.equal(metas['twitter:card'], 'summary_large_image');
    const { width, height } = PNG.sync.read(
      readFileSync(`dist/previews/${basename(metas['og:image'])}`),
    );
    assert.deepEqual([width, height], [1200, 630]);
  });
}

test('the picture’s address is under the site’s, and the words stay text', () => {
  const html = '<head><title>"A" &amp; &lt;b></title></head>';
  for (const site of ['https://example.org/sub', 'https://example.org/sub/']) {
    const metas = metasIn(withPreviewTags(html, { picture: 'previews/a.png', alt: '">', site }));
    assert.equal(metas['og:image'], 'https://example.org/sub/previews/a.png');
    assert.deepEqual([metas['og:title'], metas['og:image:alt']], ['"A" & <b>', '">']);
  }
});

test('a figure is opened as its markup says', async () => {
  const page = parsePage(`<!-- <half-twist figure="ring"> -->
    <half-twist id=a FIGURE=drive surface='flat' commands=">&gt;" step=50%><pre>
      *..
    </pre></half-twist>`);
  const [only, ...others] = elementsIn(page, 'half-twist');
  const { params, step } = await openFigure(only);
  assert.deepEqual([params.room, params.commands, step, others], ['*..', '>>', 1, []]);
});

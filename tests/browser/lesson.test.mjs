// docs/lesson.html, stepped by a clicker and printed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { read, server, until, visit } from './harness.mjs';

const LESSON = readFileSync('docs/lesson.html', 'utf8');

/** @param {import('node:test').TestContext} t */
async function visitLesson(t) {
  const { page } = await visit(t, '', {
    reducedMotion: 'reduce',
    viewport: { width: 1280, height: 720 },
  });
  await page.route('**/lesson.html', (route) =>
    route.fulfill({ contentType: 'text/html', body: LESSON.replace('../dist/', '') }),
  );
  await page.goto(`${server.origin}/lesson.html`);
  await page.locator('#trees').evaluate((figure) => figure.ready);
  return page;
}

/** What each point claims of its figure, slide by slide. */
const CLAIMS = [
  [
    (facts) => facts.groups === 2,
    (facts) => facts.groups === 1 && facts.laid === 5,
    (facts) => facts.hops === 7,
  ],
  [
    (facts) => facts.laid < 16,
    (facts) => facts.hops > 0,
    (facts) => facts.laid === 16 && facts.otherHops > 1.5 * facts.hops,
  ],
  [
    ({ results }) => {
      const naive = (side) => results.find(({ size }) => size === side).random / side ** 2;
      return Math.round(naive(64) / naive(32)) === 4;
    },
    ({ results }) => results.at(-1).worst < 4 * 64 ** 2,
  ],
  [
    (facts) => facts.first === null,
    (facts) => facts.first === null && facts.laid > 64 ** 2 / 2,
    (facts) => facts.first === facts.laid,
  ],
];

test('a clicker steps through the lesson’s four slides, and back', async (t) => {
  const page = await visitLesson(t);
  const slide = page.locator('.slide:visible');
  const figure = slide.locator('half-twist');
  const arrives = async (number, claim) => {
    assert.equal(await page.locator('#place').textContent(), `${number} of 4`);
    const cue = await slide.locator('[aria-current]').getAttribute('data-cue');
    await until(async () => (await read(figure, 'lastCue'))?.text === cue);
    await until(async () => claim(await read(figure, 'facts')));
    assert.equal(await page.evaluate(() => scrollY), 0);
  };
  for (const [index, claims] of CLAIMS.entries()) {
    for (const claim of claims) {
      await page.keyboard.press(index % 2 === 0 ? 'PageDown' : 'ArrowRight');
      await arrives(index + 1, claim);
    }
  }
  for (const key of ['PageUp', 'ArrowLeft', 'PageUp']) await page.keyboard.press(key);
  await arrives(3, CLAIMS[2][1]);
});

test('the lesson prints as one A4 page of black and white vectors, with no answers', async (t) => {
  const page = await visitLesson(t);
  await page.emulateMedia({ colorScheme: 'dark' });
  const input = await page.pdf({ preferCSSPageSize: true, printBackground: true });
  const poppler = (tool, ...flags) => execFileSync(tool, flags, { input, maxBuffer: 1e8 });

  const info = String(poppler('pdfinfo', '-'));
  assert.match(info, /^Pages: +1$/m);
  assert.match(info, /\(A4\)/);
  assert.doesNotMatch(input.toString('latin1'), /\/Subtype\s*\/Image/);
  const words = String(poppler('pdftotext', '-', '-'));
  assert.match(words, /7 hops so far/);
  assert.equal(words.match(/^parent$/gm)?.length, 2);
  assert.doesNotMatch(words, /halftwist facts|answers|12 hops/);

  const { data } = PNG.sync.read(poppler('pdftoppm', '-png', '-r', '60', '-'));
  const isColoured = (level, i) => i % 4 < 2 && Math.abs(level - data[i + 1]) > 2;
  assert.ok(!data.some(isColoured));
  assert.equal(data[0], 255);
});

// Gives every figure of a page a picture, for before the wasm has come, for print, and for readers
// without scripts. It needs dist/.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import subsetFont from 'subset-font';
import { gzippedSize } from './downloads.mjs';
import {
  attributesOf,
  elementsIn,
  escaped,
  openFigure,
  parsePage,
  textOf,
} from './html-figures.mjs';

/** @typedef {import('./html-figures.mjs').Element} Element */
/** @typedef {typeof import('../../web/js/page/placeholder.ts').placeholder} Placeholder */
/** @typedef {{ width: number, height: number }} Size */
/** @typedef {{ title: string, caption: string, svgs: Record<string, string> }} Drawn */

const CACHE = 'build/posters';
/** A longer computation is shown as far as it has come. */
const JOB_MILLISECONDS = 4000;
const FONTS = { 400: 'web/fonts/inter-regular.woff2', 600: 'web/fonts/inter-semibold.woff2' };

/** Where a figure is as narrow as styles.css means by it. */
const NARROW = '(max-width: 599px)';
const DARK = 'screen and (prefers-color-scheme: dark)';
/** A browser takes the first that suits. */
const VARIANTS = /** @type {const} */ ([
  { name: 'narrow-dark', shape: 'narrow', theme: 'dark', media: `${DARK} and ${NARROW}` },
  { name: 'wide-dark', shape: 'wide', theme: 'dark', media: DARK },
  { name: 'narrow-light', shape: 'narrow', theme: 'light', media: NARROW },
  { name: 'wide-light', shape: 'wide', theme: 'light', media: '' },
]);

/**
 * By the class of its parent, the room that site.css gives a figure in a window of 1280×720 and of
 * 360×720. In any other its poster is scaled to fit.
 * @type {Record<string, Record<'wide' | 'narrow', Partial<Size>>>}
 */
const ROOM = {
  opening: { wide: { width: 824, height: 616 }, narrow: { height: 508 } },
  story: { wide: { width: 709 }, narrow: {} },
  spread: { wide: { width: 1216, height: 640 }, narrow: {} },
};
const USUAL_WIDTH = { wide: 864, narrow: 344 };

/** An image cannot use the page's typeface, so it carries the letters that it needs. @param {string} svg */
async function withLetters(svg) {
  const texts = elementsIn(parsePage(svg.replace(/<path [^>]*>/g, '')), 'text');
  let rules = '';
  for (const [weight, file] of Object.entries(FONTS)) {
    const letters = texts.filter((one) => (attributesOf(one)['font-weight'] ?? '400') === weight);
    if (letters.length === 0) continue;
    const font = await subsetFont(readFileSync(file), letters.map(textOf).join(''), {
      targetFormat: 'woff2',
    });
    rules += `@font-face{font-family:Inter;font-weight:${weight};src:url(data:font/woff2;base64,${font.toString('base64')})}`;
  }
  return rules ? svg.replace('</title>', `</title><style>${rules}</style>`) : svg;
}

/** @param {Element} element @param {Record<'wide' | 'narrow', Size>} sizes @returns {Promise<Drawn>} */
async function draw(element, sizes) {
  const session = await openFigure(element, JOB_MILLISECONDS);
  /** @type {Drawn} */
  const drawn = { title: session.state.title, caption: session.caption, svgs: {} };
  const mono = attributesOf(element).theme === 'mono';
  for (const { name, shape, theme } of VARIANTS)
    drawn.svgs[name] = await withLetters(
      session.toSVG({ ...sizes[shape], theme: mono ? 'mono' : theme }),
    );
  session.close();
  return drawn;
}

/** Keeps what has been drawn from one build to the next. */
class Cache {
  #used = new Set();

  /** @param {(string | Buffer)[]} inputs @param {() => Promise<Drawn>} make @returns {Promise<Drawn>} */
  async get(inputs, make) {
    const hash = inputs.reduce((sum, input) => sum.update(input), createHash('sha256'));
    const file = `${hash.digest('hex')}.json`;
    this.#used.add(file);
    if (!existsSync(`${CACHE}/${file}`))
      writeFileSync(`${CACHE}/${file}`, JSON.stringify(await make()));
    return JSON.parse(readFileSync(`${CACHE}/${file}`, 'utf8'));
  }

  dropUnused() {
    for (const file of readdirSync(CACHE)) if (!this.#used.has(file)) rmSync(`${CACHE}/${file}`);
  }
}

/**
 * It lies where the live picture will, over the room for the controls.
 * @param {string} stem @param {string} alt @param {Record<'wide' | 'narrow', number>} controls @param {boolean} first
 */
function pictureTag(stem, alt, controls, first) {
  const sources = VARIANTS.map(({ name, media }) =>
    media
      ? `<source media="${media}" srcset="${stem}-${name}.svg">`
      : `<img src="${stem}-${name}.svg" alt="${escaped(alt)}" ${first ? 'fetchpriority="high"' : 'loading="lazy"'}>`,
  );
  const style = `--under-wide:${controls.wide}px;--under-narrow:${controls.narrow}px`;
  return `<picture class="poster" style="${style}">${sources.join('')}</picture>`;
}

const POSTER_RULES = `<style>
    .poster > img { display: block; width: 100%; height: calc(100% - var(--under-wide)); object-fit: contain; }
    @container (width < 584px) { .poster > img { height: calc(100% - var(--under-narrow)); } }
  </style>
`;

/** @param {Element} element @param {string} html  The page. */
function innerHTML({ sourceCodeLocation: place }, html) {
  return html.slice(place?.startTag?.endOffset, place?.endTag?.startOffset);
}

/**
 * Writes a figure's pictures, and returns what goes at the start of its tag.
 * @param {Element} element
 * @param {{ html: string, stem: string, first: boolean, cache: Cache, placeholder: Placeholder,
 *   figures: Record<string, { subject: string }> }} setting
 */
async function posterFor(element, { html, stem, first, cache, placeholder, figures }) {
  const given = attributesOf(element);
  const { figure = 'walk' } = given;
  const captions = elementsIn(element, 'p')
    .filter((one) => attributesOf(one).slot === 'caption')
    .map((one) => ({ html: innerHTML(one, html), from: attributesOf(one)['data-from'] ?? '0' }));
  const { layout, template } = placeholder(given, figure, captions);

  const room = ROOM[attributesOf(/** @type {Element} */ (element.parentNode)).class ?? ''];
  const under = (/** @type {'wide' | 'narrow'} */ shape) => layout[shape] - layout.picture[shape];
  const sizeOf = (/** @type {'wide' | 'narrow'} */ shape) => {
    const { width = USUAL_WIDTH[shape], height = layout[shape] } = room?.[shape] ?? {};
    return { width, height: Math.max(height - under(shape), 150) };
  };
  const sizes = { wide: sizeOf('wide'), narrow: sizeOf('narrow') };
  const drawn = await cache.get(
    [
      JSON.stringify([given, innerHTML(element, html), sizes]),
      ...[`dist/halftwist-${figures[figure]?.subject}.wasm`, new URL(import.meta.url)].map((file) =>
        readFileSync(file),
      ),
    ],
    () => draw(element, sizes),
  );
  for (const [name, svg] of Object.entries(drawn.svgs))
    writeFileSync(`dist/${stem}-${name}.svg`, svg);

  // One of the author's that names a fact has nobody to fill it in.
  const authored = captions.find(
    ({ html, from }) => from === (given.step ?? '0') && !html.includes('{'),
  );
  const alt = given.alt ?? `${drawn.title}. ${drawn.caption}`;
  const controls = { wide: under('wide'), narrow: under('narrow') };
  return (
    template(authored?.html ?? escaped(drawn.caption)) + pictureTag(stem, alt, controls, first)
  );
}

/**
 * Adds them to these pages of dist/. Returns the kB gzipped of each page's first poster, and of one
 * for every figure.
 * @param {string[]} pages @param {Placeholder} placeholder @param {Record<string, { subject: string }>} figures
 */
export async function addPosters(pages, placeholder, figures) {
  mkdirSync('dist/posters');
  mkdirSync(CACHE, { recursive: true });
  const cache = new Cache();
  /** @type {Record<string, { first: number, all: number }>} */
  const sizes = {};
  for (const page of pages) {
    const html = readFileSync(`dist/${page}`, 'utf8');
    const pieces = [];
    const files = [];
    let copied = 0;
    for (const [i, element] of elementsIn(parsePage(html), 'half-twist').entries()) {
      const stem = `posters/${basename(page, '.html')}-${i + 1}`;
      const inside = element.sourceCodeLocation?.startTag?.endOffset ?? 0;
      const setting = { html, stem, first: i === 0, cache, placeholder, figures };
      pieces.push(html.slice(copied, inside), await posterFor(element, setting));
      files.push(`dist/${stem}-wide-light.svg`);
      copied = inside;
    }
    const whole = pieces.join('') + html.slice(copied);
    writeFileSync(`dist/${page}`, whole.replace('</head>', `  ${POSTER_RULES}</head>`));
    sizes[page] = { first: gzippedSize(files.slice(0, 1)), all: gzippedSize(files) };
  }
  cache.dropUnused();
  return sizes;
}

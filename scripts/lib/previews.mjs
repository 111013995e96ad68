// What a chat or a feed shows for a link to one of our pages: its title, its words and a picture.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  attributesOf,
  elementsIn,
  escaped,
  openFigure,
  parsePage,
  textOf,
} from './html-figures.mjs';

const WIDTH = '1200';
const HEIGHT = '630';

/**
 * The page with preview tags at the end of its head.
 * @param {string} html
 * @param {{ picture: string, alt: string, site?: string }} preview
 *   `picture` is a path from `site`, the address of dist/. With no `site` it stays a path.
 */
export function withPreviewTags(html, { picture, alt, site }) {
  const page = parsePage(html);
  const [title = ''] = elementsIn(page, 'title').map(textOf);
  const metas = elementsIn(page, 'meta').map(attributesOf);
  const properties = {
    'og:type': 'website',
    'og:site_name': 'Halftwist',
    'og:title': title.replace(/ · Halftwist$/, ''),
    'og:description': metas.find(({ name }) => name === 'description')?.content ?? alt,
    'og:image': site ? new URL(picture, site.replace(/\/*$/, '/')).href : picture,
    'og:image:width': WIDTH,
    'og:image:height': HEIGHT,
    'og:image:alt': alt,
  };
  const tags = Object.entries(properties)
    .map(([key, value]) => `  <meta property="${key}" content="${escaped(value)}">\n`)
    .concat('  <meta name="twitter:card" content="summary_large_image">\n');
  const end = elementsIn(page, 'head')[0]?.sourceCodeLocation?.endTag?.startOffset;
  if (end === undefined) throw new Error(`“${title}” needs a </head>, for its preview tags.`);
  return html.slice(0, end) + tags.join('') + html.slice(end);
}

/**
 * Gives each of these pages of dist/ a picture of its first figure, and the tags.
 * @param {string[]} pages @param {string} [site]
 */
export async function addPreviews(pages, site) {
  if (site && !URL.canParse(site))
    throw new Error(`HALFTWIST_SITE is “${site}”, but must be a whole address, with its https://.`);
  mkdirSync('dist/previews');
  for (const page of pages) {
    const html = readFileSync(`dist/${page}`, 'utf8');
    const [first] = elementsIn(parsePage(html), 'half-twist');
    if (!first) throw new Error(`${page} has no figure to make its preview from.`);
    const session = await openFigure(first);
    const picture = `previews/${basename(page, '.html')}.png`;
    const flags = ['--link', '@-', '--no-run', '--width', WIDTH, '--height', HEIGHT];
    const png = execFileSync(process.execPath, ['dist/cli.js', 'png', ...flags], {
      input: session.link,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    writeFileSync(`dist/${picture}`, png);
    const alt = attributesOf(first).alt ?? `${session.state.title}. ${session.caption}`;
    writeFileSync(`dist/${page}`, withPreviewTags(html, { picture, alt, site }));
    session.close();
  }
}

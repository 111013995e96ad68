// A PNG with no browser: resvg draws the SVG, in the bundled typeface.
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import glyphs from '../../../core/halftwist/scene/glyphs.inc';
import { readBytes } from '../core/platform.ts';
import type { Session } from '../core/session.ts';
import { regular, semibold } from '../core/typeface.ts';
import type { SvgOptions } from '../core/types.ts';
import { pngLayout } from '../share/png-size.ts';

/** The semibold file calls itself a family of its own. */
const BOLD_RULE = '<style>[font-weight="600"] { font-family: "Inter Semi Bold" }</style>';

const MOST_NAMED = 12;

let started: Promise<void> | undefined;

/** The characters of a text that the bundled typeface has no glyph for. */
function missingFromFont(text: string): string[] {
  const held = glyphs.match(/0x\w+/g)?.map(Number) ?? [];
  return [...new Set(text.replace(/[\s\p{Cf}]/gu, ''))].filter(
    (character) => !held.includes(character.codePointAt(0) as number),
  );
}

/** `fonts` are asked, in turn, for the characters that ours lacks. */
export async function png(
  session: Session,
  options: SvgOptions,
  fonts: Uint8Array[],
): Promise<Uint8Array> {
  const { width, height, ratio } = pngLayout(options);
  const svg = session.toSVG({ ...options, width, height });
  const missing = missingFromFont(svg.replace(/<title.*?<\/title>/s, ''));
  if (fonts.length === 0 && missing.length > 0)
    throw new Error(
      `Our font has no ${missing.slice(0, MOST_NAMED).join(' ')}. Give --font a file that has.`,
    );
  const tall = height ?? Number(/ height="(.*?)"/.exec(svg)?.[1]);
  // resvg traps where a clipped shape runs far beyond an inner picture that clips too.
  const unclipped = svg.replace('<svg ', '<svg overflow="visible" ');
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${tall}" preserveAspectRatio="none"
    width="${Math.round(width * ratio)}" height="${Math.round(tall * ratio)}">${BOLD_RULE}${unclipped}</svg>`;

  started ??= initWasm(readBytes(new URL('./resvg.wasm', import.meta.url)));
  await started;
  const fontBuffers = [regular, semibold, ...fonts];
  return new Resvg(framed, { font: { fontBuffers } }).render().asPng();
}

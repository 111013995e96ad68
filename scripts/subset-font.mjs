// Cuts Inter down to the characters that figures use, and tells the core how wide each one is.
// Run it after adding a character, with the folder of Debian's fonts-inter, and commit the results:
//   node scripts/subset-font.mjs <folder holding Inter-Regular.otf and Inter-SemiBold.otf>
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from 'fontkit';
import subsetFont from 'subset-font';
import { unrolled } from './lib/unrolled-font.mjs';

const ASCII = Array.from({ length: 95 }, (_, i) => String.fromCharCode(32 + i)).join('');
const GERMAN_AND_SPANISH = '\u00a0\u202f¡¿«»‚„ªºÁÄÉÍÑÓÖÚÜßáäéíñóöúü';
const OTHERS = '°±²³·¹¼½¾×÷σχ–—‘’“”•…⁰⁴⁵⁶⁷⁸⁹⁻₀₁←↑→↓↔↕−∞≈≠≤≥✓✗';
const CHARACTERS = [...ASCII, ...GERMAN_AND_SPANISH, ...OTHERS].sort();
// With no kerning or ligatures, the page sets text exactly as wide as the core measures it.
const OPTIONS = /** @type {const} */ ({
  targetFormat: 'sfnt',
  noLayoutClosure: true,
  noHinting: true,
  dropTables: ['GPOS', 'GSUB', 'GDEF'],
});

/**
 * Writes the subset of one weight, and returns its advances in thousandths of an em.
 * @param {string} weight
 */
async function cutDown(weight) {
  const whole = await readFile(join(process.argv[2] ?? '.', `Inter-${weight}.otf`));
  const subset = await unrolled(await subsetFont(whole, CHARACTERS.join(''), OPTIONS));
  await writeFile(`web/fonts/inter-${weight.toLowerCase()}.woff2`, subset);

  const font = /** @type {import('fontkit').Font} */ (create(subset));
  return CHARACTERS.map((character) => {
    const glyph = font.glyphForCodePoint(character.charCodeAt(0));
    if (glyph.id === 0) throw new Error(`Inter has no ${character}: draw it as a shape.`);
    return Math.round((1000 * glyph.advanceWidth) / font.unitsPerEm);
  });
}

const regular = await cutDown('Regular');
const bold = await cutDown('SemiBold');
const rows = CHARACTERS.map(
  (character, i) => `{0x${character.charCodeAt(0).toString(16)}, ${regular[i]}, ${bold[i]}},\n`,
);
await writeFile(
  'core/halftwist/scene/glyphs.inc',
  `// Written by scripts/subset-font.mjs: character, regular advance, bold advance.\n${rows.join('')}`,
);

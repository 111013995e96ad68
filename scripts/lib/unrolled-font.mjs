// A CFF font shares runs of outline through subroutines, which hide the repeats from WOFF2's far
// better compression. HarfBuzz can write them out, but subset-font has no option for it.
import { readFileSync } from 'node:fs';
import { convert } from 'fontverter';

const HB_MEMORY_MODE_WRITABLE = 2;
const HB_SUBSET_FLAGS_DESUBROUTINIZE = 4;

/** The same glyphs as WOFF2, without subroutines. @param {Buffer} font  An OpenType file. @returns {Promise<Buffer>} */
export function unrolled(font) {
  const code = readFileSync('node_modules/harfbuzzjs/dist/harfbuzz-subset.wasm');
  /** The instance is used once, so nothing in it needs freeing. @type {any} */
  const hb = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
  hb._initialize();
  const address = hb.malloc(font.length);
  new Uint8Array(hb.memory.buffer).set(font, address);
  const face = hb.hb_face_create(
    hb.hb_blob_create(address, font.length, HB_MEMORY_MODE_WRITABLE, 0, 0),
    0,
  );

  const everything = hb.hb_subset_input_create_or_fail();
  hb.hb_set_invert(hb.hb_subset_input_unicode_set(everything));
  hb.hb_subset_input_set_flags(everything, HB_SUBSET_FLAGS_DESUBROUTINIZE);
  const subset = hb.hb_subset_or_fail(face, everything);
  if (!subset) throw new Error('HarfBuzz could not read the font.');

  const blob = hb.hb_face_reference_blob(subset);
  const start = hb.hb_blob_get_data(blob, 0);
  return convert(Buffer.from(hb.memory.buffer, start, hb.hb_blob_get_length(blob)), 'woff2');
}

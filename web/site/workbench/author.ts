import { Bench } from './bench.ts';
import { captionsSection } from './captions-section.ts';
import { cuesSection } from './cues-section.ts';
import { fieldsSection } from './fields-section.ts';
import { markupSection } from './markup-section.ts';
import { partsSection } from './parts-section.ts';
import { Preview } from './preview.ts';
import { readerSection } from './reader-section.ts';
import { toolbar } from './toolbar.ts';

/** Brings the author's panel to life. It then waits for a figure to be opened on the bench. */
export function startAuthoring(): Bench {
  const bench = new Bench();
  const preview = new Preview(bench);
  toolbar(bench);
  partsSection(bench);
  readerSection(bench);
  fieldsSection(bench);
  captionsSection(bench);
  cuesSection(bench, preview);
  markupSection(bench);
  bench.close();
  return bench;
}

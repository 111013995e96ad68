import { countingWork, mostOf, workOfPlaying } from '../../browser/gl-work.mjs';
import { quantile, rounded, started, withPage } from './harness.mjs';
import { ROOM_VIEWS } from './views.mjs';

const FRAMES = 120;

async function measure(page) {
  await started(page);
  await page.evaluate(countingWork);
  // The first time through, glyphs and models are new.
  await workOfPlaying(page, FRAMES);
  const frames = await workOfPlaying(page, FRAMES);
  const median = (count) =>
    quantile(
      frames.map((work) => work[count]),
      0.5,
    );
  return {
    'most draw calls': mostOf(frames, 'draws'),
    triangles: median('triangles'),
    'most bytes of mesh': mostOf(frames, 'meshBytes'),
    'bytes of texture': median('textureBytes'),
    'kB streamed': rounded(median('streamBytes') / 1000),
    'faces drawn': median('faces'),
  };
}

export async function glWork() {
  const rows = {};
  for (const [name, html] of Object.entries(ROOM_VIEWS))
    rows[name] = await withPage({ html }, measure);
  console.log('What a playing figure’s frame asks of GL. The target is at most 40 draw calls.');
  console.table(rows);
}

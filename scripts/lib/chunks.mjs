// Keeps the script in a few files. esbuild makes a chunk for each set of entry points that share a
// module, and every chunk pays for its own request, imports and gzip. A script that loads on demand
// is therefore made to import all that has loaded before it, which puts all of that in one set.
import { readFileSync } from 'node:fs';
import { relative, resolve } from 'node:path';

const ELEMENT = ['halftwist.ts'];
const ENGINE = ['core/session.ts', 'core/engine.ts', 'core/languages.ts'];
const CUES = ['page/cue.ts', 'page/cue-address.ts', 'page/words.ts'];
/** Not runtime.ts itself. It would move into a chunk, and `importer` could not ask for that again. */
const DISPLAY = [
  'page/display.ts',
  'page/interpreter.ts',
  'page/authored.ts',
  'page/palette.ts',
  'share/colours.ts',
];
const RUNTIME = [...ELEMENT, ...ENGINE, ...CUES, ...DISPLAY];

/** For each script that loads on demand, the modules that the page has by then, or soon needs. */
const LOADED_BEFORE = {
  'page/runtime.ts': RUNTIME,
  'page/prose.ts': [...ELEMENT, ...CUES],
  'page/performance.ts': RUNTIME,
  'page/messages-file.ts': RUNTIME,
  'share/dialog.ts': RUNTIME,
  'share/png.ts': RUNTIME,
  'core/catalogue.ts': ENGINE,
  'core/catalogue-check.ts': ENGINE,
  'robot/scoring.ts': ENGINE,
};

/** @type {import('esbuild').Plugin} */
export const fewChunks = {
  name: 'few-chunks',
  setup(build) {
    const before = new Map(Object.entries(LOADED_BEFORE));
    build.onLoad({ filter: /web\/js\/.*\.ts$/ }, ({ path }) => {
      const imports = before
        .get(relative('web/js', path))
        ?.map((file) => `import ${JSON.stringify(resolve('web/js', file))};`);
      return imports && { contents: readFileSync(path, 'utf8') + imports.join(''), loader: 'ts' };
    });
  },
};

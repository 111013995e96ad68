// One HTML file that holds a figure and all that it needs. offline.ts is the script inside it.
import files, { type Files } from 'halftwist:files';
import { readBytes } from '../core/platform.ts';
import { subjectOf } from '../core/subjects.ts';
import { escaped, figureElement, type Snapshot } from './markup.ts';

export const SCRIPT_ID = 'halftwist-script';
/** The element with this id holds the wasm, gzipped and in base 64. */
export const WASM_ID = 'halftwist-wasm';

async function read(url: URL): Promise<Blob> {
  const bytes = await readBytes(url).catch((cause) => {
    throw new Error(`Halftwist could not load ${url}: ${cause.message}.`, { cause });
  });
  return new Blob([bytes]);
}

async function packed(file: Blob): Promise<string> {
  const gzipped = new Response(file.stream().pipeThrough(new CompressionStream('gzip')));
  const bytes = new Uint8Array(await gzipped.arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
}

/** A single file that is saved again gives its own. */
async function scriptAndWasm(figure: string): Promise<string[]> {
  const own = [SCRIPT_ID, WASM_ID].flatMap(
    (id) => globalThis.document?.getElementById(id)?.textContent ?? [],
  );
  if (own.length === 2) return own;
  const { offline, wasm } = files[subjectOf(figure) as string] as Files;
  return Promise.all([read(offline()).then((file) => file.text()), read(wasm()).then(packed)]);
}

/** `home` is where the file's own Share will point, and `width` the most that the figure takes. */
export async function singleFile(state: Snapshot, { home = '', width = 760 }): Promise<string> {
  const { figure, title, link, options } = state;
  const [script, wasm] = await scriptAndWasm(figure);
  const scheme = ['light', 'dark'].find((theme) => theme === options.theme) ?? 'light dark';
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<meta name="halftwist-home" content="${escaped(home)}">
<title>${escaped(title)}</title>
<link rel="icon" href="data:,">
<style>
main { max-width: ${width}px; margin: 2rem auto }
h1 { font: 600 1.4rem system-ui, sans-serif }
</style>
<main>
<h1>${escaped(title)}</h1>
${figureElement({ figure, link }, state)}
<noscript>This figure needs JavaScript.</noscript>
</main>
<script type="application/gzip" id="${WASM_ID}">${wasm}</script>
<script type="module" id="${SCRIPT_ID}">${script}</script>
</html>
`;
}

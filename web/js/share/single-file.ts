// One HTML file that holds a figure and all that it needs. offline.ts is the script inside it.

import files, { type Files } from 'halftwist:files';
import { unmarked } from '../core/language.ts';
import { readBytes } from '../core/platform.ts';
import { subjectOf } from '../core/subjects.ts';
import { element, escaped, figureElement, langAttribute, type Snapshot } from './markup.ts';

export const SCRIPT_ID = 'halftwist-script';
/** The element with this id holds the wasm, gzipped and in base 64. */
export const WASM_ID = 'halftwist-wasm';
/** And this one the catalogue, as JSON, unless the figure is English. */
export const MESSAGES_ID = 'halftwist-messages';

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

/** With no `<` in it, no text can end the element. */
function catalogue({ language: { messages } }: Snapshot): string {
  if (!messages) return '';
  const json = JSON.stringify(messages).replaceAll('<', '\\u003c');
  return `${element('script', { type: 'application/json', id: MESSAGES_ID }, json)}\n`;
}

/** `home` is where the file's own Share will point, and `width` the most that the figure takes. */
export async function singleFile(state: Snapshot, { home = '', width = 760 }): Promise<string> {
  const { figure, title, link, language } = state;
  const { lang: given = 'en-GB', ...options } = state.options;
  const lang = language.messages ? language.tag : String(given);
  const saying = (name: string, words: string) =>
    element(name, langAttribute(words, state), escaped(unmarked(words)));
  const [script, wasm] = await scriptAndWasm(figure);
  const scheme =
    { light: 'light', mono: 'light', dark: 'dark' }[String(options.theme)] ?? 'light dark';
  return `<!doctype html>
<html lang="${escaped(lang)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${scheme}">
<meta name="halftwist-home" content="${escaped(home)}">
${saying('title', title)}
<link rel="icon" href="data:,">
<style>
main { max-width: ${width}px; margin: 2rem auto }
h1 { font: 600 1.4rem system-ui, sans-serif }
</style>
<main>
${saying('h1', title)}
${figureElement({ figure, link }, { ...state, options })}
${saying('noscript', language.say('This figure needs JavaScript.'))}
</main>
${catalogue(state)}<script type="application/gzip" id="${WASM_ID}">${wasm}</script>
<script type="module" id="${SCRIPT_ID}">${script}</script>
</html>
`;
}

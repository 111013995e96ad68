// The script of a single file. A page opened from disk may load nothing, so this is one bundle, and
// its one subject's wasm and its catalogue come out of the page itself.
import { loadEngine } from './core/engine.ts';
import { carry } from './page/interpreter.ts';
import { MESSAGES_ID, WASM_ID } from './share/single-file.ts';

const base64 = document.getElementById(WASM_ID)?.textContent ?? '';
const gzipped = new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]);
const wasm = new Response(gzipped.stream().pipeThrough(new DecompressionStream('gzip')));
await loadEngine(undefined, await wasm.arrayBuffer());
const messages = document.getElementById(MESSAGES_ID)?.textContent;
if (messages) carry(document.documentElement.lang, JSON.parse(messages));
await import('./halftwist.ts');

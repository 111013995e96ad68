// Catalogues for the tests of languages, and a server for them that counts what it is asked for.
import { execFileSync } from 'node:child_process';
import { after } from 'node:test';
import { serve } from '../../scripts/lib/serve.mjs';

/** @typedef {Record<string, string>} Messages */

/** @returns {Messages} */
export const ENGLISH = JSON.parse(
  execFileSync(process.execPath, ['dist/cli.js', 'messages'], { encoding: 'utf8' }),
);

/** @param {string} english */
export function idOf(english) {
  const id = Object.keys(ENGLISH).find((one) => ENGLISH[one] === english);
  if (!id) throw new Error(`The catalogue has no “${english}”.`);
  return id;
}

const ACCENTED = { a: 'ä', e: 'é', i: 'ï', o: 'ö', u: 'ü', y: 'ÿ', n: 'ñ', c: 'ç' };

/** Two fifths longer, and with an accent in every word. @param {string} english */
export function madeUp(english) {
  let owed = 0;
  return english.replace(/\{\w+\}|[a-z]+|./gis, (piece) => {
    if (piece.startsWith('{')) return piece;
    owed += 0.4 * piece.length;
    if (!/[a-z]/i.test(piece)) return piece;
    const added = Math.max(1, Math.round(owed));
    owed -= added;
    return piece.replace(/./g, (letter) => ACCENTED[letter] ?? letter) + 'é'.repeat(added);
  });
}

export const MADE_UP = Object.fromEntries(
  Object.entries(ENGLISH).map(([id, template]) => [id, madeUp(template)]),
);

/** @type {Map<string, { content: string | Promise<string>, requests: number }>} */
const files = new Map();
const server = await serve(0, (request, response) => {
  const file = files.get(request.url ?? '');
  if (!file) return false;
  file.requests++;
  void Promise.resolve(file.content).then((text) => response.end(text));
  return true;
});
after(server.close);

export const MISSING = `${server.origin}/missing.json`;

/** Puts a catalogue at an address of its own. @param {Messages | string | Promise<string>} given */
export function published(given) {
  const isText = typeof given === 'string' || given instanceof Promise;
  const path = `/messages-${files.size}.json`;
  const file = {
    address: server.origin + path,
    content: isText ? given : JSON.stringify(given),
    requests: 0,
  };
  files.set(path, file);
  return file;
}

// Values that come from files and pipes.
import { createReadStream, existsSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { longestInput, tooLong } from '../core/limits.ts';

const TEXT_FILE_NAME = /\w\.(txt|text|csv|tsv|map|json|dat|md)$/i;

/** Stops reading as soon as there is too much, so the answer may be a little past the limit. */
async function firstBytes(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > longestInput) break;
  }
  return Buffer.concat(chunks);
}

/** In UTF-8, or in UTF-16 with its mark. Nothing if it is too long. */
export async function readText(path: string): Promise<string | undefined> {
  const bytes = await firstBytes(path);
  return bytes.length > longestInput ? undefined : legacyHookDecode(bytes);
}

/** `@file` stands for the file's text, and `@-` for standard input. */
export async function expanded(flag: string, value: string): Promise<string> {
  if (!value.startsWith('@')) return value;
  const path = value.slice(1);
  const text = await readText(path).catch((cause: Error) => {
    throw new Error(`--${flag} could not read ${path}: ${cause.message}.`);
  });
  if (text === undefined) throw new Error(`--${flag}: ${tooLong().message}`);
  return text;
}

/** What to add to the refusal of a value that may have been meant as a file's name. */
export function fileAdvice(flag: string, value = ''): string {
  if (value === '-') return ` To read standard input, write --${flag} @-`;
  // A room such as ../.. names a folder, but has no letters.
  const isName = /^[^\n]{1,1000}$/.test(value) && /[\p{L}\d]/u.test(value);
  if (!isName || !(TEXT_FILE_NAME.test(value) || existsSync(value))) return '';
  const word = /^[\w./\\:-]+$/.test(value) ? `@${value}` : `"@${value}"`;
  return ` To read a file, write --${flag} ${word}`;
}

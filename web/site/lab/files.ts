// A robot as a file.
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { download } from '../../js/page/dom.ts';
import { WORDS } from './words.ts';

const LARGEST_KILOBYTES = 500;

/** Its text, with the editor's own line ends. A refusal's message is for the reader. */
export async function readRobot(file: File): Promise<string> {
  if (file.size > 1000 * LARGEST_KILOBYTES)
    throw new Error(WORDS.fileTooLarge(file.name, LARGEST_KILOBYTES));
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Error(WORDS.fileUnread(file.name));
  });
  const source = legacyHookDecode(new Uint8Array(bytes));
  if (source.includes('\0')) throw new Error(WORDS.fileNotText(file.name));
  if (!source.trim()) throw new Error(WORDS.fileEmpty(file.name));
  return source.replace(/\r\n?/g, '\n');
}

export function saveRobot(name: string, source: string): void {
  download(name, new Blob([source], { type: 'text/javascript' }));
}

// The robots that a command line names.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { tooLong } from '../../core/limits.ts';
import { EXPLORERS } from '../../robot/arena.ts';
import { readText } from '../files.ts';
import type { Entrant } from './shapes.ts';

export type Entry = { name: string } & ({ entrant: Entrant } | { unreadable: string });

/** A folder stands for its scripts, since not every shell expands `*.js`. */
function namesIn(word: string): string[] {
  if (!statSync(word, { throwIfNoEntry: false })?.isDirectory()) return [word];
  // macOS packs a hidden twin of each file into a zip.
  const scripts = readdirSync(word).filter((name) => /^[^.].*\.m?js$/i.test(name));
  if (scripts.length === 0) throw new Error(`The folder ${word} has no .js or .mjs file.`);
  return scripts
    .sort(new Intl.Collator('en', { numeric: true }).compare)
    .map((name) => join(word, name));
}

async function entryFor(name: string): Promise<Entry> {
  const explorer = EXPLORERS.find((ours) => ours === name.toLowerCase());
  if (explorer) return { name: explorer, entrant: { explorer } };
  try {
    const source = await readText(name);
    if (source === undefined) return { name, unreadable: tooLong().message };
    return { name, entrant: { source } };
  } catch (error) {
    return { name, unreadable: `It could not be read: ${(error as Error).message}.` };
  }
}

export async function readEntries(words: string[]): Promise<Entry[]> {
  const entries = [];
  for (const name of words.flatMap(namesIn)) entries.push(await entryFor(name));
  return entries;
}

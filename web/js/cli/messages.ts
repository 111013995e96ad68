// The command line's part in languages: its flags, and the catalogue to translate.
import english from 'halftwist:english';
import { loadLanguage } from '../core/languages.ts';
import type { LanguageOptions, Messages } from '../core/types.ts';
import { namesEnglish } from '../page/lang.ts';
import { fileAdvice } from './files.ts';
import type { Flag, Flags } from './flags.ts';

export const LANGUAGE_FLAGS: Flag[] = [
  {
    name: 'lang',
    takes: 'TAG',
    help: 'The language of plurals and numbers. For de and es, it brings our texts too.',
  },
  {
    name: 'messages',
    takes: '@FILE',
    help: 'Your own texts: some or all of what `halftwist messages` prints, translated.',
  },
];

function parsedMessages(json: string): Messages {
  try {
    return JSON.parse(json);
  } catch (cause) {
    const advice = fileAdvice('messages', json) || ` ${(cause as Error).message}.`;
    throw new Error(`--messages: This is not JSON.${advice}`, { cause });
  }
}

export async function languageOptions(flags: Flags): Promise<LanguageOptions> {
  const lang = flags.get('lang')?.at(-1);
  const json = flags.get('messages')?.at(-1);
  if (json !== undefined) return { lang, messages: parsedMessages(json) };
  if (lang !== undefined && !namesEnglish(lang.trim()) && !(await loadLanguage(lang)).messages)
    throw new Error(`--lang: We ship no texts in “${lang}”. Give your own with --messages @FILE.`);
  return { lang };
}

export async function printMessages(flags: Flags): Promise<string> {
  const { lang, messages } = await languageOptions(flags);
  const language = await loadLanguage(lang, messages);
  return `${JSON.stringify({ ...english, ...language.messages }, null, 2)}\n`;
}

// Fetches an author's catalogue. Only a page with the `messages` attribute loads this.
import { FigureError } from '../core/error.ts';
import type { Language } from '../core/language.ts';
import { longestInput, tooLong } from '../core/limits.ts';
import { asEnglish } from './words.ts';

/** A message quotes no more of an address than this. One that begins with `data:` is long. */
const LONGEST_QUOTE = 200;

/** What came of a fetch. It is put into words by each figure, in that figure's language. */
type Outcome = { text: string } | { status: number } | 'unreachable' | 'too long';

const fetched = new Map<string, Promise<Outcome>>();

/** Reading stops at the limit. The decoder drops a byte order mark. */
async function read(address: string): Promise<Outcome> {
  const { ok, status, body } = await fetch(address);
  if (!ok) return { status };
  const reader = body?.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > longestInput) {
      void reader?.cancel();
      return 'too long';
    }
    chunks.push(chunk.value);
  }
  const whole = new Uint8Array(await new Blob(chunks).arrayBuffer());
  // Notepad and PowerShell may save UTF-16.
  const encoding = whole[0] === 0xff && whole[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return { text: new TextDecoder(encoding).decode(whole) };
}

function refuse(message: string): never {
  throw new FigureError({ message, param: 'messages' });
}

function parsed(outcome: Outcome, whole: string, language: Language): unknown {
  const address = whole.length > LONGEST_QUOTE ? `${whole.slice(0, LONGEST_QUOTE)}…` : whole;
  if (outcome === 'too long') throw tooLong('messages', language);
  if (outcome === 'unreachable')
    refuse(
      language.say(
        'The texts at {address} could not be loaded. The network is down, or their server does not allow this page to read them.',
        { address },
      ),
    );
  if ('status' in outcome)
    refuse(
      language.say('The texts at {address} could not be loaded: the server answered {status}.', {
        address,
        status: String(outcome.status),
      }),
    );
  try {
    return JSON.parse(outcome.text);
  } catch (cause) {
    const words = language.say('The texts at {address} are not JSON.', { address });
    return refuse(`${words} ${asEnglish((cause as Error).message)}`);
  }
}

/**
 * Gives `use` the JSON at an address, which is fetched once for all figures. If either fails, it is
 * fetched anew the next time. A refusal is in `language`.
 */
export async function withMessagesAt<Answer>(
  address: string,
  language: Language,
  use: (messages: unknown) => Promise<Answer>,
): Promise<Answer> {
  if (/^(\{|\[object )/.test(address))
    refuse(asEnglish('Found the texts themselves, but messages is the address of a JSON file.'));
  const coming = fetched.get(address) ?? read(address).catch((): Outcome => 'unreachable');
  fetched.set(address, coming);
  try {
    const messages = parsed(await coming, address, language);
    // To `loadLanguage`, null would mean that there is no catalogue.
    if (messages === null)
      refuse(asEnglish('Found null, but messages is an object of ids and templates.'));
    return await use(messages).catch((error) => {
      throw error instanceof FigureError ? refuse(asEnglish(error.message)) : error;
    });
  } catch (error) {
    fetched.delete(address);
    throw error;
  }
}

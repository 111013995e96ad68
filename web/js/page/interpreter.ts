// Finds each element the language that its markup asks for.
import { importer } from '../core/importer.ts';
import { ENGLISH, type Language } from '../core/language.ts';
import { loadLanguage } from '../core/languages.ts';
import { setAttribute } from './dom.ts';
import { hostsOf, langOf, namesEnglish } from './lang.ts';
import { onLangChange } from './news.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { nodesOf, wordsOfFault, write } from './words.ts';

const importMessagesFile = importer(() => import('./messages-file.ts'));

const langs = new MutationObserver(() => {
  for (const listener of [...onLangChange]) listener();
});

/** Figures that ask for the same share one Language, which spares the module a change at each call. */
const loaded = new Map<string, Promise<Language>>();
/** Those that have come. Printing cannot wait even for a promise that is kept. */
const arrived = new Map<string, Language>();
/** A single file can fetch nothing, so it holds the whole catalogue of its own language. */
let carried: { lang: string; messages: unknown } | undefined;

export function carry(lang: string, messages: unknown): void {
  carried = { lang, messages };
}

async function fetchLanguage(lang: string, address: string): Promise<Language> {
  if (lang === carried?.lang) return loadLanguage(lang, carried.messages);
  if (!address) return loadLanguage(lang);
  const [{ withMessagesAt }, ours] = await Promise.all([importMessagesFile(), languageFor(lang)]);
  return withMessagesAt(address, ours, (messages) => loadLanguage(lang, messages));
}

const keyOf = (lang: string, address: string) => `${lang} ${address}`;

/** A failure is not kept. */
function languageFor(lang: string, address = ''): Promise<Language> {
  const key = keyOf(lang, address);
  const coming = loaded.get(key) ?? fetchLanguage(lang, address);
  loaded.set(key, coming);
  coming.then(
    (language) => arrived.set(key, language),
    () => loaded.delete(key),
  );
  return coming;
}

/** What is no address is left as it is, for its refusal to quote. */
function resolved(typed: string): string {
  const isAddress = /^[^{[]/.test(typed) && URL.canParse(typed, document.baseURI);
  return isAddress ? new URL(typed, document.baseURI).href : typed;
}

const interpreters = new WeakMap<HTMLElement, Interpreter>();

export function interpreterOf(host: HTMLElement): Interpreter {
  const interpreter = interpreters.get(host) ?? new Interpreter(host);
  interpreters.set(host, interpreter);
  return interpreter;
}

/** One element's `lang` and `messages`, and what has come of them. */
class Interpreter {
  readonly #host: HTMLElement;
  /** The markup that was last read. The address stays, even if the page's own changes. */
  #asked: { lang: string; typed: string; address: string; language?: Language } | undefined;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  /** Nothing while it is on its way. */
  get language(): Language | undefined {
    return this.isBehind
      ? arrived.get(keyOf(langOf(this.#host), this.address))
      : this.#asked?.language;
  }

  /** Where the author's catalogue is, if there is one. */
  get address(): string {
    const typed = this.#typed;
    return typed === this.#asked?.typed ? this.#asked.address : resolved(typed);
  }

  /** Whether the markup has changed since `load` was called. It watches for the next change too. */
  get isBehind(): boolean {
    for (const host of hostsOf(this.#host))
      langs.observe(host.getRootNode(), { attributeFilter: ['lang'], subtree: true });
    return this.#asked?.lang !== langOf(this.#host) || this.#asked.typed !== this.#typed;
  }

  /** If a catalogue fails, this rejects, and the figure makes do with ours or with English. */
  async load(tree: ShadowTree): Promise<void> {
    const { address } = this;
    const before = this.isBehind ? undefined : this.#asked;
    const asked = before ?? { lang: langOf(this.#host), typed: this.#typed, address };
    this.#asked = asked;
    const take = (language: Language) => {
      if (asked !== this.#asked) return;
      asked.language = language;
      dress(tree, language, asked.lang);
    };
    try {
      take(await languageFor(asked.lang, address));
    } catch (error) {
      take(address ? await languageFor(asked.lang).catch(() => ENGLISH) : ENGLISH);
      throw error;
    }
  }

  get #typed(): string {
    return this.#host.getAttribute('messages')?.trim() ?? '';
  }
}

/** Gives the language to what a shadow tree has even with no figure open. `lang` is the page's. */
function dress({ scale, box, message }: ShadowTree, language: Language, lang: string): void {
  const isTranslated = language.messages !== undefined;
  setAttribute(scale.holder, 'lang', isTranslated || namesEnglish(lang) ? '' : 'en');
  box.classList.toggle('translated', isTranslated);
  write(message.retry, language.say('Retry'));
  const unloaded = language.say('This figure could not be loaded.');
  message.reword((fault) =>
    nodesOf(
      wordsOfFault(fault, language, fault === message.faultIn('loading') ? unloaded : undefined),
    ),
  );
}

import catalogues from 'halftwist:catalogues';
import { importer } from './importer.ts';
import { ENGLISH, type Language } from './language.ts';

const importCatalogue = importer(() => import('./catalogue.ts'));
const importCheck = importer(() => import('./catalogue-check.ts'));
const shipped = new Map(Object.entries(catalogues).map(([code, load]) => [code, importer(load)]));

/** Reads “de-AT”, “DE” and “de_AT.UTF-8”. What is no tag at all names no language. */
function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag.trim().replace(/\..*/, '').replaceAll('_', '-'));
  } catch {
    return new Intl.Locale(ENGLISH.tag);
  }
}

/**
 * The language for a tag: the catalogue that we ship for it, if any, under an author's own `messages`.
 * With neither it is English. A faulty catalogue rejects with a FigureError whose `param` is "messages".
 */
export async function loadLanguage(tag?: string, messages?: unknown): Promise<Language> {
  const locale = localeOf(tag ?? ENGLISH.tag);
  const importOurs = shipped.get(locale.language);
  const hasOwn = messages !== undefined && messages !== null;
  if (!importOurs && !hasOwn) return ENGLISH;
  const [{ catalogueLanguage }, ours, own] = await Promise.all([
    importCatalogue(),
    importOurs?.(),
    hasOwn ? importCheck().then(({ checkedMessages }) => checkedMessages(messages)) : {},
  ]);
  return catalogueLanguage(locale.toString(), { ...ours?.default, ...own });
}

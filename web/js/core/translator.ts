import type { Fillings, Language } from './language.ts';
import type { Translator } from './shapes.ts';
import { placeNames } from './template.ts';

type Filling = string | [digits: string, percent: boolean];

/** What says the module's texts in a language. The module says English by itself. */
export function translatorFor({ translate }: Language): Translator | undefined {
  if (!translate) return;
  return (english, json) => {
    const values: Filling[] = JSON.parse(json);
    const fillings: Fillings = {};
    for (const name of values.length > 0 ? placeNames(english) : []) {
      const value = values.shift() ?? '';
      fillings[name] = typeof value === 'string' ? value : { digits: value[0], percent: value[1] };
    }
    return translate(english, fillings);
  };
}

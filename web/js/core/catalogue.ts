// A language made of a catalogue's templates, with the platform's plurals and numbers.
import {
  type Digits,
  ENGLISH,
  ENGLISH_BEGINS,
  ENGLISH_ENDS,
  type Fillings,
  type Language,
} from './language.ts';
import { idOf } from './message-id.ts';
import { countNames, filled, PLACE } from './template.ts';

/** What a way of writing numbers depends on, besides the language. */
type Precision = Pick<Intl.NumberFormatOptions, 'minimumFractionDigits' | 'style'>;

function digitsOf(number: number | Digits): Digits {
  return typeof number === 'number' ? { digits: String(number), percent: false } : number;
}

/** Works each answer out once, since a figure asks for the same texts in every frame. */
function remembering<Answer>(work: (key: string) => Answer): (key: string) => Answer {
  const answers = new Map<string, Answer>();
  return (key) => {
    if (!answers.has(key)) answers.set(key, work(key));
    return answers.get(key) as Answer;
  };
}

const entryOf = remembering((english) => ({
  id: idOf(english),
  counts: countNames(english),
  isWordless: !/[a-z]/i.test(english.replace(PLACE, '$2$3')),
}));

export function catalogueLanguage(tag: string, messages: Record<string, string>): Language {
  const templates = new Map(Object.entries(messages));
  const intlWith = remembering((precision) => {
    const options: Precision = JSON.parse(precision);
    const locales = [tag, 'en'];
    return {
      numbers: new Intl.NumberFormat(locales, options),
      plurals: new Intl.PluralRules(locales, options),
    };
  });
  const intlFor = ({ digits, percent }: Digits) =>
    intlWith(
      JSON.stringify({
        minimumFractionDigits: digits.split('.')[1]?.length ?? 0,
        style: percent ? 'percent' : 'decimal',
      }),
    );

  function textOf(filling: Fillings[string] | undefined): string | undefined {
    if (filling === undefined || typeof filling === 'string') return filling;
    const number = digitsOf(filling);
    // As text, a count beyond 2^53 keeps its last digits.
    const exact = `${number.digits}${number.percent ? 'e-2' : ''}` as unknown as number;
    return intlFor(number).numbers.format(exact);
  }

  function formOf(count: Fillings[string] | undefined): string {
    const number = digitsOf(typeof count === 'object' ? count : Number(count));
    return intlFor(number).plurals.select(Number(number.digits));
  }

  function translate(english: string, fillings: Fillings): string | undefined {
    const { id, counts, isWordless } = entryOf(english);
    const forms = counts.map((name) => formOf(fillings[name]));
    const asInEnglish = forms.map((form) => (form === 'one' ? form : 'other'));
    const template =
      templates.get([id, ...forms].join('.')) ??
      templates.get([id, ...asInEnglish].join('.')) ??
      (isWordless ? english : undefined);
    return template && filled(template, (name) => textOf(fillings[name]));
  }

  return {
    tag,
    messages,
    translate,
    say: (english, fillings = {}) =>
      translate(english, fillings) ??
      `${ENGLISH_BEGINS}${ENGLISH.say(english, fillings)}${ENGLISH_ENDS}`,
  };
}

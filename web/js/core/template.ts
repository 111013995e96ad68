// The syntax of an English template, as core/halftwist/base/template.h has it.

/** A place, with its name and, if it chooses by a count, its words for one and for any other. */
export const PLACE = /\{([a-zA-Z]+)(?::([^|}]*)\|([^}]*))?\}/g;

/** The names of a template's places, in the order in which they first appear. */
export function placeNames(template: string): string[] {
  return [...new Set([...template.matchAll(PLACE)].map(([, name]) => name as string))];
}

/** Those of them that choose between words. */
export function countNames(english: string): string[] {
  const choices = [...english.matchAll(PLACE)].filter(([, , one]) => one !== undefined);
  return [...new Set(choices.map(([, name]) => name as string))];
}

/** The plain template that is left when each count has chosen its words. */
export function chosen(english: string, isOne: (name: string) => boolean): string {
  return english.replace(PLACE, (_, name: string, one = '#', other = '#') =>
    (isOne(name) ? one : other).replaceAll('#', `{${name}}`),
  );
}

/** A plain template with its places filled. One that has no value stays as it is. */
export function filled(template: string, textOf: (name: string) => string | undefined): string {
  return template.replace(PLACE, (place, name: string) => textOf(name) ?? place);
}

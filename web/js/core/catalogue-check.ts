// The check of an author's catalogue, which only a page that has one loads.
import places from 'halftwist:places';
import { FigureError } from './error.ts';
import { unmarked } from './language.ts';
import { chosen, countNames, placeNames } from './template.ts';

const PLURAL_FORMS = ['zero', 'one', 'two', 'few', 'many', 'other'];
const LONGEST_TEMPLATE = 2000;
const UNKNOWN_IDS_NAMED = 3;

function refuse(message: string): never {
  throw new FigureError({ message, param: 'messages' });
}

function kindOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'a list';
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

/** The places that a text may have and those that it must, or nothing if there is no such id. */
function placesOf(id: string): { allowed: string[]; needed: string[] } | undefined {
  const [stem = '', ...forms] = id.split('.');
  if (!Object.hasOwn(places, stem)) return;
  const english = places[stem] as string;
  const counts = countNames(english);
  if (forms.length !== counts.length || !forms.every((form) => PLURAL_FORMS.includes(form))) return;
  // A form such as “one” may spell its number out.
  const isSpelt = (name: string) =>
    counts.includes(name) && forms[counts.indexOf(name)] !== 'other';
  return {
    allowed: placeNames(english),
    needed: placeNames(chosen(english, isSpelt)).filter((name) => !isSpelt(name)),
  };
}

/** Returns the template with any spaces inside its places taken out. */
function checkedTemplate(id: string, typed: string, allowed: string[], needed: string[]): string {
  if (typed.length > LONGEST_TEMPLATE)
    refuse(`The text “${id}” has ${typed.length} characters, but the limit is 2,000.`);
  const has = allowed.map((name) => `{${name}}`).join(', ');
  const template = typed.replace(
    /\{\s*([\p{L}_][\p{L}\d_-]*)\s*([:,][^}]*)?\}/gu,
    (place, name, more) => {
      if (allowed.includes(name) && !more) return `{${name}}`;
      const own = has ? `its places are ${has}` : 'it has no places';
      return refuse(`Found ${place} in the text “${id}”, but ${own}.`);
    },
  );
  const lost = needed.find((name) => !template.includes(`{${name}}`));
  if (lost) refuse(`The text “${id}” lacks its place {${lost}}.`);
  return template;
}

/**
 * The texts that are of use. An empty one is not yet translated. An unknown id is left out with a
 * warning, and not refused, since a catalogue must outlive the rewording of a text.
 */
export function checkedMessages(messages: unknown): Record<string, string> {
  if (kindOf(messages) !== 'an object')
    refuse(`Found ${kindOf(messages)}, but messages is an object of ids and templates.`);
  const kept: Record<string, string> = {};
  const unknown: string[] = [];
  for (const [id, value] of Object.entries(messages as object)) {
    const own = placesOf(id);
    if (!own) {
      unknown.push(id);
      continue;
    }
    if (typeof value !== 'string') refuse(`Found ${kindOf(value)} for “${id}”, but expected text.`);
    const typed = unmarked(value)
      .replace(/[\t\n\r ]+/g, ' ')
      .trim()
      .normalize();
    if (typed) kept[id] = checkedTemplate(id, typed, own.allowed, own.needed);
  }
  if (unknown.length > 0) {
    const named = unknown.slice(0, UNKNOWN_IDS_NAMED).map((id) => `“${id.slice(0, 60)}”`);
    console.warn(
      `Halftwist has no text for ${unknown.length} of the catalogue’s ids, such as ${named.join(', ')}. \`halftwist messages\` lists today’s.`,
    );
  }
  return kept;
}

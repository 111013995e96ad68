import type { Language } from '../core/language.ts';
import type { Facts, Table } from '../core/types.ts';
import { make } from './dom.ts';
import { nodesOf } from './words.ts';

const MOST_ROWS = 500;
const LONGEST_CELL = 2000;

/** The state as a real table, for screen readers and for the view without WebGL. */
export function tableElement(
  { header, rows }: Table,
  facts: Facts,
  language: Language,
): HTMLTableElement {
  const cut = (cell: string) =>
    cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
  const head = header.map((name) => make('th', { scope: 'col' }, ...nodesOf(name)));
  const body = rows.slice(0, MOST_ROWS).map((row) => {
    // A fact's name and value are English in every language.
    const isFact = language.messages && Object.hasOwn(facts, row[0] ?? '');
    const cells = row.map((cell) => make('td', {}, ...nodesOf(cut(cell))));
    return make('tr', isFact ? { lang: 'en' } : {}, ...cells);
  });
  const title =
    rows.length > MOST_ROWS
      ? language.say('State: the first {rows:# row|# rows}', { rows: MOST_ROWS })
      : language.say('State');
  return make(
    'table',
    {},
    make('caption', {}, ...nodesOf(title)),
    make('thead', {}, make('tr', {}, ...head)),
    make('tbody', {}, ...body),
  );
}

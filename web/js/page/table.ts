import type { Table } from '../core/types.ts';
import { make } from './dom.ts';

const MOST_ROWS = 500;
const LONGEST_CELL = 2000;

/** The state as a real table, for screen readers and for the view without WebGL. */
export function tableElement({ header, rows }: Table): HTMLTableElement {
  const cut = (cell: string) =>
    cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL)}…` : cell;
  const body = rows
    .slice(0, MOST_ROWS)
    .map((row) => make('tr', {}, ...row.map((cell) => make('td', {}, cut(cell)))));
  return make(
    'table',
    {},
    make('caption', {}, rows.length > MOST_ROWS ? `State: the first ${MOST_ROWS} rows` : 'State'),
    make('thead', {}, make('tr', {}, ...header.map((name) => make('th', { scope: 'col' }, name)))),
    make('tbody', {}, ...body),
  );
}

// The table of scores: a row for each surface, filled in as each robot finishes it.
import { make } from '../../js/page/dom.ts';
import type { ExplorerName, Score } from '../../js/robot/types.ts';
import { button, byId } from '../workbench/page.ts';
import { count, rate, SURFACES, WORDS } from './words.ts';

export const OURS: ExplorerName[] = ['canny', 'thrifty', 'doubling'];

/** As lab.html heads them. */
const COLUMNS = ['cleaned', 'cutOff', 'dirty', 'moves', ...OURS, 'worst'] as const;

export class ScoreTable {
  constructor() {
    this.clear();
  }

  clear(): void {
    const rows = Object.entries(SURFACES).map(([surface, name]) =>
      make(
        'tr',
        { 'data-surface': surface },
        make('th', { scope: 'row' }, name),
        ...COLUMNS.map((column) => make('td', { 'data-column': column })),
      ),
    );
    byId('table').replaceChildren(...rows);
  }

  showYours(surface: string, score: Score, watchWorst: () => void): void {
    const { rooms, cleaned, cutOff, moves } = score;
    const dirty = rooms - cleaned - cutOff;
    const name = WORDS.watchWorst(SURFACES[surface] ?? surface);
    this.#fill(surface, 'cleaned', cleaned === rooms ? 'good' : '', count(cleaned));
    this.#fill(surface, 'cutOff', cutOff > 0 ? 'alarm' : 'faint', count(cutOff));
    this.#fill(surface, 'dirty', dirty > 0 ? 'alarm' : 'faint', count(dirty));
    // A mean of only the rooms that went well is no match for a mean of them all.
    this.#fill(surface, 'moves', cleaned === rooms ? 'whole' : 'faint', rate(moves));
    this.#fill(surface, 'worst', '', button(WORDS.watch, name, watchWorst));
  }

  showOurs(surface: string, name: ExplorerName, { rooms, cleaned, moves }: Score): void {
    const shortfall = cleaned < rooms ? [' ', make('small', {}, WORDS.oursCleaned(cleaned))] : [];
    this.#fill(surface, name, '', rate(moves), ...shortfall);
  }

  #fill(
    surface: string,
    column: (typeof COLUMNS)[number],
    look: string,
    ...content: (Node | string)[]
  ): void {
    const cell = byId('table').querySelector(`[data-surface=${surface}] [data-column=${column}]`);
    cell?.setAttribute('class', look);
    cell?.replaceChildren(...content);
  }
}

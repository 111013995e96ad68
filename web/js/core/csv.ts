// A figure's data, for a spreadsheet.
import { FigureError } from './error.ts';
import { type Language, unmarked } from './language.ts';
import type { Module } from './module.ts';
import type { Sliced } from './slices.ts';
import type { CsvOptions, Facts, Table } from './types.ts';

/** The session whose data it is. */
interface Source {
  readonly language: Language;
  readonly steps: number;
  readonly table: Table;
  call<Answer>(use: (module: Module, handle: number) => Answer): Answer;
}

const MOST_STEPS = 100_000;
/** A toy's facts may tell all the moves so far, so they can be far longer than its CSV. */
const MOST_FACT_BYTES = 200_000_000;
const LONGEST_CELL = 2000;
const BYTES_BETWEEN_PAUSES = 50_000;

function field(cell: string): string {
  // A spreadsheet would run a cell that begins like a formula.
  const inert =
    /^(\s*[=+\-@]|[\t\r])/.test(cell) && !Number.isFinite(Number(cell)) ? `'${cell}` : cell;
  return /[",\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

export function csvOf({ header, rows }: Table): string {
  return [header, ...rows].map((row) => `${row.map(field).join(',')}\r\n`).join('');
}

const cellOf = (fact: unknown) =>
  fact === null ? '' : typeof fact === 'string' ? fact : JSON.stringify(fact);

/**
 * A row for each step: its number, its brief facts and its caption. A fact that ever outgrows a
 * cell has no column. A figure with no timeline gives its table.
 */
export function* writingCSV(session: Source, options: CsvOptions = {}): Sliced<string> {
  const { steps, language } = session;
  if (steps === 0) return csvOf(session.table);
  if (steps > MOST_STEPS) {
    const message = language.say(
      'This replay has {steps:# step|# steps}, but the limit for CSV is {limit}. Make it smaller.',
      { steps, limit: MOST_STEPS },
    );
    throw new FigureError({ message });
  }
  const reportAt = (step: number) =>
    session.call((module, handle) => module.reportAt(handle, step));
  if (reportAt(steps >> 1).length * steps > MOST_FACT_BYTES) {
    const message = language.say(
      'This replay has too many facts, over all its steps, but the limit for CSV is 200 MB of them. Make it smaller.',
    );
    throw new FigureError({ message });
  }

  const columns = new Map<string, string[]>();
  const tooLong = new Set<string>();
  const captions: string[] = [];
  let unpaused = 0;
  for (let step = 0; step <= steps; step++) {
    const report = reportAt(step);
    const [facts, caption]: [Facts, string] = JSON.parse(report);
    captions.push(options.caption?.(step, facts) ?? unmarked(caption));
    for (const [name, fact] of Object.entries(facts)) {
      if (tooLong.has(name)) continue;
      const column = columns.get(name) ?? [];
      const cell = cellOf(fact);
      column[step] = cell;
      columns.set(name, column);
      if (cell.length > LONGEST_CELL) tooLong.add(name);
    }
    unpaused += report.length;
    if (unpaused > BYTES_BETWEEN_PAUSES) {
      unpaused = 0;
      yield;
    }
  }
  for (const name of tooLong) columns.delete(name);
  const kept = [...columns.values()];
  return csvOf({
    header: ['step', ...columns.keys(), 'caption'],
    rows: captions.map((caption, step) => [
      String(step),
      ...kept.map((column) => column[step] ?? ''),
      caption,
    ]),
  });
}

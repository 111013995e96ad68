import type { Failure, Room } from './shapes.ts';

/** One robot on one surface, as `--json` prints it. After an error its figures are null. */
export interface Row {
  robot: string;
  surface: string;
  rooms: number;
  cleaned: number | null;
  cutOff: number | null;
  moves: number | null;
  /** How often it called `console.log` and its kin. */
  prints: number;
  error: (Failure & { room: Room | null }) | null;
}

const HEADER = ['robot', 'surface', 'rooms', 'cleaned', 'cut off', 'moves'];
const WORD_COLUMNS = 2;

/** A robot's words and its file's name can neither forge a row nor command the terminal. */
export function harmless(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]+/gu, ' ');
}

function cellsOf({ robot, surface, rooms, cleaned, cutOff, moves }: Row): string[] {
  const figures = [rooms, cleaned, cutOff, moves?.toFixed(2)];
  return [harmless(robot), surface, ...figures.map((figure) => String(figure ?? '-'))];
}

function remark({ error }: Row): string {
  if (!error) return '';
  const place = [error.room && `room ${error.room.index}`, error.line && `line ${error.line}`];
  const where = place.filter(Boolean).join(', ');
  return harmless(where ? `${where}: ${error.message}` : error.message);
}

export function table(rows: Row[]): string {
  const lines = [HEADER, ...rows.map(cellsOf)];
  const widths = HEADER.map((_, column) =>
    Math.max(...lines.map((cells) => cells[column]?.length ?? 0)),
  );
  const remarks = ['', ...rows.map(remark)];
  const aligned = (cell: string, column: number) =>
    cell[column < WORD_COLUMNS ? 'padEnd' : 'padStart'](widths[column] ?? 0);
  return lines
    .map((cells, line) => `${[...cells.map(aligned), remarks[line]].join('  ').trimEnd()}\n`)
    .join('');
}

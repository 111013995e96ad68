// The lab's sentences, but for those in lab.html.
import type { Trial } from '../../js/robot/trial.ts';

export const count = (number: number) => number.toLocaleString('en-GB');
export const rate = (moves: number | null) => moves?.toFixed(2) ?? '–';

export const SURFACES: Record<string, string> = {
  flat: 'Flat floor',
  cylinder: 'Cylinder',
  torus: 'Torus',
  mobius: 'Möbius strip',
  klein: 'Klein bottle',
  projective: 'Projective plane',
};

export const WORDS = {
  editor: 'The robot’s code',
  starters: 'Start from',
  yours: 'Yours, kept in this browser',
  unkept: 'This browser is not keeping your code. Save it as a file before you leave.',
  forked: (name: string, copy: string) =>
    `Another tab has changed ${name}, so what you see here is now kept as ${copy}.`,
  confirmDelete: (name: string) => `Delete ${name} from this browser? That cannot be undone.`,
  fileTooLarge: (name: string, kilobytes: number) =>
    `${name} was not opened: a robot can be at most ${kilobytes} kB.`,
  fileNotText: (name: string) => `${name} was not opened: it is not plain text, in UTF-8.`,
  fileEmpty: (name: string) => `${name} was not opened: it is empty.`,
  fileUnread: (name: string) => `${name} could not be read.`,

  line: (line: number) => `Line ${line}`,
  oldFault: 'From other code',
  noImports: 'A robot is one file, and cannot import another. It is handed bot.',
  noRobot: 'There is no robot here. Write one as: export default function robot(bot) { … }',
  noWorker: 'The robot could not be started. Check your connection, and try again.',
  threwValue: (value: string) => `The robot threw ${value}. Throw a new Error(…) to see its line.`,
  stuckAtTop: (seconds: number) =>
    `The code ran for ${seconds} seconds before the robot even set out, so it was stopped. Is there an endless loop outside the function?`,
  stuckInRoom: (seconds: number) =>
    `The robot went ${seconds} seconds without a move, so it was stopped. Is there an endless loop?`,
  tooManyLines: (lines: number) => `… Only the first ${lines} lines are shown.`,

  running: 'Running…',
  roomChanged: 'The room has changed, so this replay is out of date. Running the robot again…',
  runStopped: 'You stopped the robot. The replay shows how far it had come.',
  runFailed:
    'The robot did not finish: see the message under its code. The replay shows how far it had come.',
  notReplayed: (reason: string) => `This run cannot be replayed. ${reason}`,

  scoring: 'Scoring…',
  scoreStopped: 'Stopped. The table has only the surfaces that were finished.',
  scoreFailed: (message: string) => `Scoring could not go on. ${message}`,
  allCleaned: (rooms: number, yours: number | null, ours: number | null) =>
    `Your robot cleaned all ${count(rooms)} rooms, in ${rate(yours)} moves a field. Our canny takes ${rate(ours)}.`,
  someCleaned: (cleaned: number, rooms: number) =>
    `Your robot cleaned and stopped in ${count(cleaned)} of ${count(rooms)} rooms. Its worst room may show you why.`,
  oursCleaned: (cleaned: number) => `${count(cleaned)} cleaned`,
  openWorst: 'Open its worst room',
  openFailed: 'Open that room',
  watch: 'Worst room',
  watchWorst: (surface: string) => `Worst room: ${surface}`,
};

/** What came of one room: a headline, and then what to make of it. */
export function verdictOf({ commands, moves, fields, visited, cleaned, cutOff }: Trial): string[] {
  if (cleaned && fields === 1) return ['Cleaned.', 'Only the dock is within reach.'];
  if (cleaned)
    return [
      'Cleaned.',
      `It took ${rate(moves / (fields - 1))} moves for each field beyond its dock.`,
    ];
  if (!cutOff)
    return [
      'It left dirt.',
      `It stopped after cleaning ${count(visited)} of the ${count(fields)} fields within reach.`,
    ];
  return [
    `Cut off after ${count(commands.length)} commands.`,
    visited === fields
      ? 'The room was clean, but the robot did not stop. Drag the replay to its end: are there still question marks on its map? Only finding the dock again can fold them away.'
      : `It had cleaned ${count(visited)} of ${count(fields)} fields. Drag the replay on, and compare the room with its map: the same fields can look new for ever, unless it finds the dock again.`,
  ];
}

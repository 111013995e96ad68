// The text of `--help` and `list`, made from the figures' schemas.
import { longestInput } from '../core/limits.ts';
import type { FigureSchema, ParamSchema } from '../core/types.ts';
import type { Flag } from './flags.ts';

const LINE = 100;
/** A longer term has its words on the next line. */
const WIDEST_TERM = 24;
const LONGEST_DEFAULT = 50;

function wrapped(text: string, indent: number): string {
  const lines = text.match(new RegExp(`\\S.{0,${LINE - indent - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return lines.join(`\n${' '.repeat(indent)}`);
}

function columns(rows: [term: string, words: string][], margin = '  '): string {
  const width = Math.min(Math.max(...rows.map(([term]) => term.length)), WIDEST_TERM);
  const indent = margin.length + width + 2;
  const lines = rows.map(([term, words]) => {
    const gap = term.length > width ? `\n${' '.repeat(indent)}` : '  ';
    return `${margin}${term.padEnd(width)}${gap}${wrapped(words, indent)}\n`;
  });
  return lines.join('');
}

function flagColumns(flags: Flag[]): string {
  return columns(flags.map(({ name, takes = '', help }) => [`--${name} ${takes}`.trim(), help]));
}

function takenBy({ kind, choices = [], also, min, max }: ParamSchema): string | undefined {
  if (kind === 'flag') return undefined;
  if (kind === 'choice') return [...choices, ...(also ? ['WORD'] : [])].join('|');
  if (kind === 'text' || kind === 'lines') return 'TEXT';
  return kind === 'seed' ? 'N' : `${min}..${max}`;
}

export function flagFor(param: ParamSchema): Flag {
  const usual = param.rule ?? (param.default.length <= LONGEST_DEFAULT && param.default);
  const help = usual ? `${param.help} Default: ${usual}` : param.help;
  return { name: param.name, takes: takenBy(param), help };
}

export function figureList(schemas: FigureSchema[]): string {
  return columns(
    schemas.map(({ id, title }) => [id, title]),
    '',
  );
}

export function generalHelp(
  commands: Record<string, { help: string; flags: Flag[] }>,
  schemas: FigureSchema[],
): string {
  const all = Object.entries(commands);
  const flags = new Map(all.flatMap(([, one]) => one.flags.map((flag) => [flag.name, flag])));
  const commandRows: [name: string, help: string][] = [
    ['list', 'Name the figures. With --json, print their schemas.'],
    ...all.map(([name, { help }]): [string, string] => [name, help]),
    [
      'messages',
      'Print every text that a reader can meet, as JSON to translate. With --lang or --messages, print what has been translated in its place.',
    ],
    ['score', 'Try robots in many rooms. For its options: halftwist score --help'],
  ];
  return `Usage: halftwist COMMAND FIGURE [--PARAMETER VALUE]...
       halftwist COMMAND --link LINK
       halftwist score ROBOT... [--OPTION VALUE]...

Commands:
${columns(commandRows)}
Options:
${flagColumns([...flags.values()])}
Figures:
${columns(schemas.map(({ id, title }) => [id, title]))}
A value of @FILE is read from that file, and @- from standard input: UTF-8 or UTF-16,
and at most ${longestInput.toLocaleString('en')} bytes.
For a figure's parameters: halftwist svg walk --help
`;
}

export function figureHelp(command: string, options: Flag[], schema: FigureSchema): string {
  const named = schema.presets.map((label, i) => `${schema.presetIds[i]} (${label})`);
  const presets = named.length > 0 && `Presets: ${named.join('; ')}.`;
  const common = schema.verbs
    .filter(({ owner }) => owner === 'player')
    .map(({ verb, takes, meaning }) => `\`${`${verb} ${takes}`.trim()}\` ${meaning}.`);
  const actions = `Actions: ${[schema.actions, ...common].join(' ').trim()}`;
  const notes = [actions, presets].flatMap((note) => (note ? `\n${wrapped(note, 2)}\n` : []));
  return `Usage: halftwist ${command} ${schema.id} [--PARAMETER VALUE]...

${wrapped(`${schema.title}. ${schema.summary}`, 0)}

Parameters:
${flagColumns(schema.params.map(flagFor))}
Options:
${flagColumns(options)}${notes.join('')}`;
}

export function scoreHelp(options: Flag[]): string {
  return `Usage: halftwist score ROBOT... [--OPTION VALUE]...

Tries each robot in the same random rooms. A robot is a JavaScript file whose default export is a
function of bot, a folder of such files, or one of ours: canny, thrifty or doubling. One that fails
is reported, and the rest go on.

Options:
${flagColumns(options)}
Columns:
${columns([
  ['cleaned', 'The rooms that it cleaned and stopped in.'],
  ['cut off', 'The rooms where it used up its commands: 200, and 50 more for each field.'],
  ['moves', 'The mean of moves ÷ (N − 1) over the cleaned rooms, with N fields in reach.'],
])}
Each robot runs in a process of its own, with no imports, files or environment. That stops
accidents and mischief, but Node promises no defence against an attack. If you fear one, run this
in a container with no network.
`;
}

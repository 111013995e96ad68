import { readFile } from 'node:fs/promises';
import { FigureError } from '../core/error.ts';
import { unmarked } from '../core/language.ts';
import type { Session } from '../core/session.ts';
import type { FigureSchema } from '../core/types.ts';
import { figures, open, openLink } from '../core.ts';
import { singleFile } from '../share/single-file.ts';
import { snapshot } from '../share/snapshot.ts';
import { fileAdvice } from './files.ts';
import { type Flag, type Flags, readFlags, unknownName } from './flags.ts';
import { figureHelp, figureList, flagFor, generalHelp, scoreHelp } from './help.ts';
import { LANGUAGE_FLAGS, languageOptions, printMessages } from './messages.ts';
import {
  FONT_FLAG,
  HEIGHT_FLAG,
  isOn,
  LOOK_FLAGS,
  type Option,
  PAGE_FLAGS,
  pageLook,
  pictureOptions,
  pixels,
} from './options.ts';
import { png } from './png.ts';
import { runWithProgress } from './progress.ts';
import { SCORE_FLAGS, scoreRobots } from './score/command.ts';

type Output = string | Uint8Array;

interface Command {
  help: string;
  flags: Flag[];
  /** It has no use for the results of a long computation. */
  runsOnlyIfAsked?: boolean;
  /** Without a step or a link, it answers for the last step, and not for the one a reader opens on. */
  answersForEnd?: boolean;
  /** What it prints would garble a terminal. */
  binary?: boolean;
  print(session: Session, option: Option): Output | Promise<Output>;
}

const STATE_FLAGS: Flag[] = [
  { name: 'link', takes: 'LINK', help: 'Open a link, in place of a figure and its parameters.' },
  {
    name: 'act',
    takes: 'ACTION',
    help: 'Do what a reader does, such as “preset NAME”. May be repeated.',
  },
  {
    name: 'step',
    takes: 'STEP',
    help: 'The place on the timeline: a number, end, a share such as 60%, or a mark’s id.',
  },
  { name: 'run', help: 'Do the figure’s long computation first, as all but link do anyway.' },
  { name: 'no-run', help: 'Leave it out.' },
  ...LANGUAGE_FLAGS,
];
/** They choose what is shown of a state, so they may go with a link. */
const PART_FLAGS: Flag[] = [
  { name: 'only', takes: 'PARTS', help: 'Show just these panels and controls.' },
  { name: 'hide', takes: 'PARTS', help: 'Leave these out.' },
];

const COMMANDS: Record<string, Command> = {
  facts: {
    help: 'Print what is true at the last step, or at the one given, as JSON.',
    flags: STATE_FLAGS,
    answersForEnd: true,
    print: ({ step, steps, facts }) => JSON.stringify({ step, steps, ...facts }, null, 2),
  },
  csv: {
    help: 'Print a row for each step of a replay, or an experiment’s results.',
    flags: STATE_FLAGS,
    print: (session) => session.toCSV(),
  },
  svg: {
    help: 'Print the picture at a step.',
    flags: [...STATE_FLAGS, ...LOOK_FLAGS, HEIGHT_FLAG],
    print: (session, option) => session.toSVG(pictureOptions(session, option)),
  },
  png: {
    help: 'The same as a PNG. For a link preview, give --width 1200 --height 630.',
    flags: [...STATE_FLAGS, ...LOOK_FLAGS, HEIGHT_FLAG, FONT_FLAG],
    binary: true,
    print: printPng,
  },
  html: {
    help: 'Print the live figure as one page, which works offline from disk.',
    flags: [...STATE_FLAGS, ...LOOK_FLAGS, ...PAGE_FLAGS],
    print: (session, option) =>
      singleFile(snapshot(session, pageLook(option)), { width: pixels(option, 'width') }),
  },
  link: {
    help: 'Print the state as a link.',
    flags: STATE_FLAGS,
    runsOnlyIfAsked: true,
    print: (session) => session.link,
  },
};

async function printPng(session: Session, option: Option): Promise<Uint8Array> {
  const options = pictureOptions(session, option);
  const path = option('font');
  if (!path) return png(session, options, []);
  const font = await readFile(path).catch((cause: Error) => {
    throw new Error(`--font could not read ${path}: ${cause.message}.`);
  });
  return png(session, options, [font]);
}

async function openSession(schema: FigureSchema | undefined, flags: Flags): Promise<Session> {
  const given = (schema?.params ?? []).flatMap(({ name }) =>
    (flags.get(name) ?? []).map((value) => [name, value]),
  );
  const link = flags.get('link')?.at(-1);
  const language = await languageOptions(flags);
  if (link === undefined) {
    if (schema)
      return (await open(schema.id, { ...Object.fromEntries(given), ...language })) as Session;
    throw new Error('Name a figure, or give --link. `halftwist list` names the figures.');
  }
  const [name] = given.find(([key]) => !PART_FLAGS.some((flag) => flag.name === key)) ?? [];
  if (name) {
    throw new Error(`A link holds every parameter. To change one, give --act "set ${name} VALUE".`);
  }
  const session = (await openLink(link, language)) as Session;
  const { figure, notice } = session.state;
  if (notice) console.error(`--link: ${unmarked(notice)}`);
  if (schema && schema.id !== figure)
    throw new Error(`This link is of ${figure}, not of ${schema.id}.`);
  for (const part of PART_FLAGS)
    for (const names of flags.get(part.name) ?? []) session.act(`set ${part.name} ${names}`);
  return session;
}

function act(session: Session, action: string): void {
  try {
    const { notice: before } = session.state;
    session.act(action);
    const { notice } = session.state;
    if (notice && notice !== before) console.error(`--act: ${unmarked(notice)}`);
  } catch (error) {
    if (!(error instanceof FigureError)) throw error;
    throw new Error(`--act: ${error.message}${fileAdvice('act', action)}`);
  }
}

/** Whether only the computation can make that step, or tell where it is. A bad number is refused. */
function awaitsResults(session: Session, step: string): boolean {
  if (/^end$/i.test(step)) return false;
  if (/^[a-z]/i.test(step)) return !session.marks.some(({ id }) => id === step.toLowerCase());
  return session.stepOf(step) > session.steps || (step.endsWith('%') && session.steps === 0);
}

async function carryOut(command: Command, session: Session, flags: Flags): Promise<Output> {
  const option: Option = (name) => flags.get(name)?.at(-1)?.trim();
  const step = option('step') ?? (command.answersForEnd && !flags.has('link') ? 'end' : undefined);
  for (const action of flags.get('act') ?? []) act(session, action);
  const asked = (step !== undefined && awaitsResults(session, step)) || isOn(option, 'run');
  if (!session.job.finished && !isOn(option, 'no-run') && (asked || !command.runsOnlyIfAsked)) {
    // Once beforehand, so that a slip in an option does not cost a long run.
    await command.print(session, option);
    await runWithProgress(session);
  }
  if (step !== undefined) session.step = session.stepOf(step);
  const output = await command.print(session, option);
  return typeof output !== 'string' || output.endsWith('\n') ? output : `${output}\n`;
}

/** A shell shows no caret, so the message itself must say which flag was at fault. */
function withPlace(error: unknown, flags: Flags): unknown {
  if (!(error instanceof FigureError) || !error.param) return error;
  const { param, message } = error;
  return new Error(`--${param}: ${message}${fileAdvice(param, flags.get(param)?.at(-1))}`);
}

/** Returns what goes to standard output. */
export async function main(args: string[]): Promise<Output> {
  const schemas = await figures();
  const isHelp = (arg: string) => arg === '--help' || arg === '-h';
  const [name, ...rest] = args.filter((arg) => !isHelp(arg));
  const wantsHelp = args.some(isHelp);
  if (name === undefined || name === 'help' || (['list', 'messages'].includes(name) && wantsHelp)) {
    return generalHelp(COMMANDS, schemas);
  }
  if (name === 'list') {
    const json = (await readFlags(rest, [{ name: 'json', help: '' }])).has('json');
    return json ? `${JSON.stringify(schemas, null, 2)}\n` : figureList(schemas);
  }
  if (name === 'messages') return printMessages(await readFlags(rest, LANGUAGE_FLAGS));
  if (name === 'score') return wantsHelp ? scoreHelp(SCORE_FLAGS) : scoreRobots(rest);

  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command)
    throw await unknownName('command', name, [
      'list',
      'messages',
      'score',
      ...Object.keys(COMMANDS),
    ]);
  const figure = rest[0]?.startsWith('-') ? undefined : rest.shift();
  const schema = schemas.find(({ id }) => id === figure?.trim().toLowerCase());
  if (figure !== undefined && !schema) {
    throw await unknownName(
      'figure',
      figure,
      schemas.map(({ id }) => id),
    );
  }
  if (wantsHelp)
    return schema ? figureHelp(name, command.flags, schema) : generalHelp(COMMANDS, schemas);

  const flags = await readFlags(rest, [
    ...(schema?.params.map(flagFor) ?? PART_FLAGS),
    ...command.flags,
  ]);
  if (command.binary && process.stdout.isTTY)
    throw new Error(`A terminal cannot show this. Send it to a file: add > picture.${name}`);
  try {
    return await carryOut(command, await openSession(schema, flags), flags);
  } catch (error) {
    throw withPlace(error, flags);
  }
}

import { FigureError } from '../core/error.ts';
import type { Session } from '../core/session.ts';
import type { FigureSchema, SvgOptions } from '../core/types.ts';
import { figures, open, openLink } from '../core.ts';
import type { Attributes } from '../share/markup.ts';
import { singleFile } from '../share/single-file.ts';
import { snapshot } from '../share/snapshot.ts';
import { fileAdvice } from './files.ts';
import { type Flag, type Flags, readFlags, unknownName } from './flags.ts';
import { figureHelp, figureList, flagFor, generalHelp } from './help.ts';
import { runWithProgress } from './progress.ts';

/** A flag's last value, without the spaces around it. */
type Option = (name: string) => string | undefined;

interface Command {
  help: string;
  flags: Flag[];
  /** It has no use for the results of a long computation. */
  runsOnlyIfAsked?: boolean;
  /** Without a step or a link, it answers for the last step, and not for the one a reader opens on. */
  answersForEnd?: boolean;
  print(session: Session, option: Option): string | Promise<string>;
}

const STATE_FLAGS: Flag[] = [
  { name: 'link', takes: 'LINK', help: 'Open a link, in place of a figure and its parameters.' },
  {
    name: 'act',
    takes: 'ACTION',
    help: 'Do what a reader does, such as “preset NAME”. May be repeated.',
  },
  { name: 'step', takes: 'N|end', help: 'The place on the timeline.' },
  { name: 'run', help: 'Do the figure’s long computation first, as all but link do anyway.' },
  { name: 'no-run', help: 'Leave it out.' },
];
const PICTURE_FLAGS: Flag[] = [
  { name: 'width', takes: 'PIXELS', help: 'From 200 to 10000. Default: 760' },
  {
    name: 'theme',
    takes: 'light|dark',
    help: 'By default an SVG is light, and a page follows its reader.',
  },
];
const PAGE_FLAGS: Flag[] = [
  { name: 'controls', takes: 'full|compact|none', help: 'For html: how many controls to show.' },
  { name: 'autoplay', help: 'For html: play on opening.' },
  { name: 'alt', takes: 'TEXT', help: 'For html: the figure’s name for a screen reader.' },
];

const COMMANDS: Record<string, Command> = {
  facts: {
    help: 'Print what is true at the last step, or at the one given, as JSON.',
    flags: STATE_FLAGS,
    answersForEnd: true,
    print: ({ step, steps, facts }) => JSON.stringify({ step, steps, ...facts }, null, 2),
  },
  svg: {
    help: 'Print the picture at a step.',
    flags: [...STATE_FLAGS, ...PICTURE_FLAGS],
    print: (session, option) =>
      session.toSVG({ width: widthOf(option), theme: option('theme') as SvgOptions['theme'] }),
  },
  html: {
    help: 'Print the live figure as one page, which works offline from disk.',
    flags: [...STATE_FLAGS, ...PICTURE_FLAGS, ...PAGE_FLAGS],
    print: (session, option) =>
      singleFile(snapshot(session, pageOptions(option)), { width: widthOf(option) }),
  },
  link: {
    help: 'Print the state as a link.',
    flags: STATE_FLAGS,
    runsOnlyIfAsked: true,
    print: (session) => session.link,
  },
};

/** The option's value, if it was given. `expected` says in words what `fits` accepts. */
function checked(option: Option, name: string, fits: (value: string) => boolean, expected: string) {
  const value = option(name);
  if (value === undefined || fits(value)) return value;
  throw new FigureError({ message: `Found “${value}”, but ${name} is ${expected}.`, param: name });
}

function oneOf(option: Option, name: string, choices: string[]): string | undefined {
  return checked(option, name, (value) => choices.includes(value), choices.join(' or '));
}

function isOn(option: Option, name: string): boolean {
  return oneOf(option, name, ['true', 'false']) === 'true';
}

function widthOf(option: Option): number {
  const fits = (value: string) => Number(value) >= 200 && Number(value) <= 10_000;
  return Number(checked(option, 'width', fits, 'a number from 200 to 10000') ?? 760);
}

function pageOptions(option: Option): Attributes {
  const options = {
    theme: oneOf(option, 'theme', ['auto', 'light', 'dark']),
    controls: oneOf(option, 'controls', ['full', 'compact', 'none']),
    autoplay: isOn(option, 'autoplay'),
    alt: option('alt'),
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value)) as Attributes;
}

async function openSession(schema: FigureSchema | undefined, flags: Flags): Promise<Session> {
  const given = (schema?.params ?? []).flatMap(({ name }) =>
    (flags.get(name) ?? []).map((value) => [name, value]),
  );
  const link = flags.get('link')?.at(-1);
  if (link === undefined) {
    if (schema) return (await open(schema.id, Object.fromEntries(given))) as Session;
    throw new Error('Name a figure, or give --link. `halftwist list` names the figures.');
  }
  if (given[0]) {
    const [name] = given[0];
    throw new Error(`A link holds every parameter. To change one, give --act "set ${name} VALUE".`);
  }
  const session = (await openLink(link)) as Session;
  const { figure, notice } = session.state;
  if (notice) console.error(`--link: ${notice}`);
  if (schema && schema.id !== figure)
    throw new Error(`This link is of ${figure}, not of ${schema.id}.`);
  return session;
}

function act(session: Session, action: string): void {
  try {
    const { notice: before } = session.state;
    session.act(action);
    const { notice } = session.state;
    if (notice && notice !== before) console.error(`--act: ${notice}`);
  } catch (error) {
    if (!(error instanceof FigureError)) throw error;
    throw new Error(`--act: ${error.message}${fileAdvice('act', action)}`);
  }
}

async function carryOut(command: Command, session: Session, flags: Flags): Promise<string> {
  const option: Option = (name) => flags.get(name)?.at(-1)?.trim();
  const given = checked(
    option,
    'step',
    (value) => /^(\d+|end)$/i.test(value),
    'a whole number or “end”',
  );
  const step = given ?? (command.answersForEnd && !flags.has('link') ? 'end' : undefined);
  for (const action of flags.get('act') ?? []) act(session, action);
  // A step that only the computation can make asks for it too.
  const asked = isOn(option, 'run') || Number(step) > session.steps;
  if (!session.job.finished && !isOn(option, 'no-run') && (asked || !command.runsOnlyIfAsked)) {
    // Once beforehand, so that a slip in an option does not cost a long run.
    await command.print(session, option);
    await runWithProgress(session);
  }
  if (step) session.step = /end/i.test(step) ? session.steps : Number(step);
  return `${(await command.print(session, option)).trimEnd()}\n`;
}

/** A shell shows no caret, so the message itself must say which flag was at fault. */
function withPlace(error: unknown, flags: Flags): unknown {
  if (!(error instanceof FigureError) || !error.param) return error;
  const { param, message } = error;
  return new Error(`--${param}: ${message}${fileAdvice(param, flags.get(param)?.at(-1))}`);
}

/** Returns what goes to standard output. */
export async function main(args: string[]): Promise<string> {
  const schemas = await figures();
  const isHelp = (arg: string) => arg === '--help' || arg === '-h';
  const [name, ...rest] = args.filter((arg) => !isHelp(arg));
  const wantsHelp = args.some(isHelp);
  if (name === undefined || name === 'help' || (name === 'list' && wantsHelp)) {
    return generalHelp(COMMANDS, schemas);
  }
  if (name === 'list') {
    const json = (await readFlags(rest, [{ name: 'json', help: '' }])).has('json');
    return json ? `${JSON.stringify(schemas, null, 2)}\n` : figureList(schemas);
  }

  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) throw await unknownName('command', name, ['list', ...Object.keys(COMMANDS)]);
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

  const flags = await readFlags(rest, [...(schema?.params.map(flagFor) ?? []), ...command.flags]);
  try {
    return await carryOut(command, await openSession(schema, flags), flags);
  } catch (error) {
    throw withPlace(error, flags);
  }
}

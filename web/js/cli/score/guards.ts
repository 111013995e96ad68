// Rewrites a robot's file so that it says where it is. Every line keeps its number.
import { type AnyNode, parse } from 'acorn';

/** The module that the rewritten file imports, and nothing else may be imported. */
export const GUARDS = 'halftwist:guards';

export interface Guards {
  /** Called at each turn of each loop, outside any `try` that the loop holds. */
  looping(line: number): void;
  /** Called before each `throw`, since a thrown string has no stack. */
  throwing(line: number): void;
}

/** A file that cannot be run at all. */
export class Refusal extends Error {
  readonly line: number | null;

  constructor(message: string, line?: number) {
    super(message);
    this.line = line ?? null;
  }
}

/** As in the lab, a function named `robot` need not be exported. */
const ENDING = `
;import { looping as $$looping, throwing as $$throwing } from '${GUARDS}';
export const $$plain = typeof robot === 'function' ? robot : undefined;`;

function parsed(source: string): AnyNode {
  try {
    return parse(source, { ecmaVersion: 'latest', sourceType: 'module', locations: true });
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc?: { line: number } };
    throw new Refusal(`SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`, loc?.line);
  }
}

function* nodesIn(node: AnyNode): Generator<AnyNode> {
  yield node;
  for (const child of Object.values(node).flat()) {
    if (typeof child?.type === 'string') yield* nodesIn(child);
  }
}

function insertionsFor(node: AnyNode): [at: number, text: string][] {
  const line = node.loc?.start.line;
  if ('source' in node && node.source) {
    throw new Refusal('A robot cannot import. All of it must be in its one file.', line);
  }
  switch (node.type) {
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement':
    case 'ForInStatement':
    case 'ForOfStatement':
      return [
        [node.body.start, `{$$looping(${line});`],
        [node.body.end, '}'],
      ];
    case 'ThrowStatement':
      return [[node.start + 'throw'.length, ` $$throwing(${line}),`]];
    default:
      return [];
  }
}

export function guarded(source: string): string {
  const insertions = [...nodesIn(parsed(source))].flatMap(insertionsFor).sort(([a], [b]) => a - b);
  let copied = 0;
  let rewritten = '';
  for (const [at, text] of insertions) {
    rewritten += source.slice(copied, at) + text;
    copied = at;
  }
  return rewritten + source.slice(copied) + ENDING;
}

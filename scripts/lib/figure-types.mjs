// The TypeScript types of each figure's parameters and facts, from the tables in its C++.
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

/** @typedef {import('../../web/js/core/types.ts').FigureSchema} FigureSchema */
/** @typedef {import('../../web/js/core/types.ts').ParamSchema} ParamSchema */

export const FIGURE_TYPES = 'web/js/core/figure-types.ts';

const quoted = (/** @type {string} */ text) => `'${text}'`;

/** @param {string} comment @param {string} declaration */
const member = (comment, declaration) =>
  `      /** ${comment.replaceAll('*/', '*\\/')} */\n      ${declaration};\n`;

/** @param {ParamSchema} param */
function paramMember({ name, help, choices }) {
  return member(
    help,
    `${name}?: ${choices ? `Choice<${choices.map(quoted).join(' | ')}>` : 'Given'}`,
  );
}

/** @param {FigureSchema} schema */
function figureEntry({ id, params, facts }) {
  const factMembers = facts.map(({ name, type, meaning, optional }) =>
    member(meaning, `${name}${optional ? '?' : ''}: ${type}`),
  );
  return `  ${quoted(id)}: {
    params: {
${params.map(paramMember).join('')}    };
    facts: {
${factMembers.join('')}    };
  };
`;
}

/** @param {FigureSchema[]} schemas */
export function figureTypes(schemas) {
  return `// Written by the build, from the figures' tables. Change those, not this file.
// biome-ignore-all format: it is generated
import type { Choice, Facts, Given } from './values.ts';

/** Each figure's parameters and facts, by its id. */
export interface FigureTypes {
${schemas.map(figureEntry).join('')}}
`;
}

/** Asks dist/ for the schemas. The file is kept in git, so that a bare checkout type-checks. */
export function writeFigureTypes() {
  const listed = execFileSync(process.execPath, ['dist/cli.js', 'list', '--json'], {
    encoding: 'utf8',
  });
  const types = figureTypes(JSON.parse(listed));
  if (types !== readFileSync(FIGURE_TYPES, 'utf8')) writeFileSync(FIGURE_TYPES, types);
}

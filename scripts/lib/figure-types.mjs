// The TypeScript types of each figure's parameters and facts, from the tables in its C++.
import { readFileSync, writeFileSync } from 'node:fs';
import { readModules } from './subjects.mjs';

/** @typedef {import('../../web/js/core/types.ts').FigureSchema} FigureSchema */
/** @typedef {import('../../web/js/core/types.ts').ParamSchema} ParamSchema */

const FIGURE_TYPES = 'web/js/core/figure-types.ts';

const quoted = (/** @type {string} */ text) => `'${text}'`;
const key = (/** @type {string} */ name) => (/^\w+$/.test(name) ? name : quoted(name));

/** @param {string} comment @param {string} declaration */
const member = (comment, declaration) =>
  `      /** ${comment.replaceAll('*/', '*\\/')} */\n      ${declaration};\n`;

/** @param {ParamSchema} param */
function paramMember({ name, help, choices }) {
  return member(
    help,
    `${key(name)}?: ${choices ? `Choice<${choices.map(quoted).join(' | ')}>` : 'Given'}`,
  );
}

/** @param {FigureSchema} schema */
function figureEntry({ id, params, facts }) {
  const factMembers = facts.map(({ name, type, meaning, optional }) =>
    member(meaning, `${key(name)}${optional ? '?' : ''}: ${type}`),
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
function figureTypes(schemas) {
  return `// Written by the build, from the figures' tables. Change those, not this file.
// biome-ignore-all format: it is generated
import type { Choice, Facts, Given } from './values.ts';

/** Each figure's parameters and facts, by its id. */
export interface FigureTypes {
${schemas.map(figureEntry).join('')}}
`;
}

/**
 * The file is kept in git, so that a bare checkout type-checks.
 * @param {string} built  CMake's build folder.
 */
export async function writeFigureTypes(built) {
  const types = figureTypes((await readModules(built)).schemas);
  if (types !== readFileSync(FIGURE_TYPES, 'utf8')) writeFileSync(FIGURE_TYPES, types);
}

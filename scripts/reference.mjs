// Prints the reference page, from the schemas in dist/. A test keeps the committed page true:
//   node scripts/reference.mjs > docs/reference.md
import { pathToFileURL } from 'node:url';

/** @typedef {import('../web/js/core/types.ts').FigureSchema} FigureSchema */
/** @typedef {import('../web/js/core/types.ts').ParamSchema} ParamSchema */
/** @typedef {import('../web/js/core/types.ts').ActionSchema} ActionSchema */
/** @typedef {import('../web/js/core/types.ts').FactSchema} FactSchema */
/** @type {{ figures(): Promise<FigureSchema[]> }} */
const core = await import(pathToFileURL('dist/core.js').href);

const code = (/** @type {string} */ text) => `\`${text.replaceAll('|', '\\|')}\``;

/** Escapes what Markdown would misread, outside code spans. @param {string} text */
const prose = (text) =>
  text.replace(/`[^`]*`|[*<|_]/g, (found) => (found.length > 1 ? found : `\\${found}`));

/** @param {ParamSchema} param */
function values({ kind, choices, also, min, max }) {
  if (choices) return choices.map(code).join(' ') + (also ? `, or ${also}` : '');
  if (kind === 'whole') return `${min} to ${max?.toLocaleString('en')}`;
  if (kind === 'number') return `${min} to ${max}, with decimals`;
  if (kind === 'seed') return 'a whole number';
  return kind === 'flag' ? '`true` `false`' : 'text';
}

/** @param {ParamSchema} param */
function row(param) {
  const usual = param.default.length > 32 ? `${param.default.slice(0, 30)}…` : param.default;
  const help = param.rule ? `${param.help} Default: ${param.rule}.` : param.help;
  return `| ${code(param.name)} | ${values(param)} | ${usual ? code(usual) : 'empty'} | ${prose(help)} |`;
}

/** @param {string[]} header @param {string[]} rows */
const table = (header, rows) =>
  rows.length > 0 &&
  [`| ${header.join(' | ')} |`, `|${'---|'.repeat(header.length)}`, ...rows].join('\n');

/** @param {ActionSchema[]} actions @param {ActionSchema['owner']} by */
function actionTable(actions, by) {
  const rows = actions
    .filter(({ owner }) => owner === by)
    .map(
      ({ verb, takes, meaning }) => `| ${code(`${verb} ${takes}`.trim())} | ${prose(meaning)} |`,
    );
  return table(['Action', 'What it does'], rows);
}

/** @param {FactSchema} fact */
const factRow = ({ name, type, meaning }) =>
  `| ${code(name)} | ${code(type)} | ${prose(meaning)} |`;

/** @param {ParamSchema} param */
const isCommon = ({ name }) => name === 'only' || name === 'hide';

/** @param {string} title @param {FigureSchema['parts']} parts @param {string} wanted */
function partList(title, parts, wanted) {
  const named = parts
    .filter(({ kind }) => kind === wanted)
    .map(({ name, label }) =>
      label.toLowerCase() === name ? code(name) : `${code(name)} ${prose(label)}`,
    );
  return `**${title}:** ${named.join('; ')}`;
}

/** @param {FigureSchema} schema */
function section({ id, title, summary, params, parts, facts, verbs, presets, presetIds }) {
  const named = presets.map((label, i) => `\`${presetIds[i]}\` ${prose(label)}`);
  return [
    `## ${id}`,
    `**${title}.** ${prose(summary)}`,
    table(
      ['Parameter', 'Values', 'Default', 'Meaning'],
      params.filter((param) => !isCommon(param)).map(row),
    ),
    partList('Panels', parts, 'panel'),
    partList('Controls', parts, 'control'),
    table(['Fact', 'Type', 'Meaning'], facts.map(factRow)),
    actionTable(verbs, 'figure'),
    named.length > 0 && `**Presets:** ${named.join('; ')}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

const schemas = await core.figures();
const common = schemas[0]?.verbs ?? [];
console.log(`# Reference

<!-- Written by scripts/reference.mjs. Change the figure's schema, not this page. -->

A parameter has one name, whether it is an attribute, a key of \`open\`, a query key of \`embed.html\` or a flag. Spaces
round a value do not count. Defaults may change between releases. Those shown are for a figure given no parameters,
and one that depends on others has its rule beside it. [Embedding](embedding.md) has the element's own attributes
and members.

${schemas.map(({ id }) => `[${id}](#${id})`).join(' · ')}

## Common parameters

Every figure takes these two. They name its panels and controls, which are listed under each figure, split by spaces or
commas. [Parts](parts.md) has examples.

${table(['Parameter', 'Values', 'Default', 'Meaning'], (schemas[0]?.params ?? []).filter(isCommon).map(row))}

## Common actions

Besides its own actions, every figure's \`act\` takes these:

${actionTable(common, 'player')}

On a page, the element's \`act\` also takes these:

${actionTable(common, 'element')}

${schemas.map(section).join('\n\n')}`);

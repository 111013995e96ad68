// Prints the reference page, from the schemas in dist/. A test keeps the committed page true:
//   node scripts/reference.mjs > docs/reference.md
import { pathToFileURL } from 'node:url';

/** @typedef {import('../web/js/core/types.ts').FigureSchema} FigureSchema */
/** @typedef {import('../web/js/core/types.ts').ParamSchema} ParamSchema */
/** @type {{ figures(): Promise<FigureSchema[]>, open(id: string): Promise<import('../web/js/core/types.ts').Figure> }} */
const core = await import(pathToFileURL('dist/core.js').href);

const code = (/** @type {string} */ text) => `\`${text.replaceAll('|', '\\|')}\``;

/** Escapes what Markdown would misread, outside code spans. @param {string} text */
const prose = (text) =>
  text.replace(/`[^`]*`|[*<|_]/g, (found) => (found.length > 1 ? found : `\\${found}`));

/** @param {ParamSchema} param */
function values({ kind, choices, min, max }) {
  if (choices) return choices.map(code).join(' ');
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

/** @param {FigureSchema} schema */
async function section({ id, title, summary, params, actions, presets }) {
  const figure = await core.open(id);
  const facts = Object.keys(figure.facts);
  figure.close();
  return [
    `## ${id}`,
    `**${title}.** ${prose(summary)}`,
    ['| Parameter | Values | Default | Meaning |', '|---|---|---|---|', ...params.map(row)].join(
      '\n',
    ),
    [
      `- **Facts:** ${facts.map(code).join(' ')}`,
      actions && `- **Actions:** ${prose(actions)}`,
      presets.length > 0 && `- **Presets:** ${presets.map(prose).join('; ')}`,
    ]
      .filter(Boolean)
      .join('\n'),
  ].join('\n\n');
}

const schemas = await core.figures();
console.log(`# Reference

<!-- Written by scripts/reference.mjs. Change the figure's schema, not this page. -->

A parameter has one name, whether it is an attribute, a key of \`open\`, a query key of \`embed.html\` or a flag. Spaces
round a value do not count. Defaults may change between releases. Those shown are for a figure given no parameters,
and one that depends on others has its rule beside it. Besides its own actions, every figure's \`act\` takes \`set <parameter> <value>\`,
\`preset <name>\`, \`undo\` and \`redo\`. [Embedding](embedding.md) has the element's own attributes and members.

${schemas.map(({ id }) => `[${id}](#${id})`).join(' · ')}

${(await Promise.all(schemas.map(section))).join('\n\n')}`);

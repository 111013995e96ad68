// What the build reads out of each subject's module, and the modules that it writes for the script.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

/** @typedef {import('../../web/js/core/types.ts').FigureSchema} FigureSchema */
/** @typedef {FigureSchema['parts'][0] & { where: string, needs: number, stacked: number, thin: number }} SeatedPart */

/** As in core/CMakeLists.txt, and in the order of `figures()`. */
export const SUBJECTS = ['floor', 'ring', 'polyform', 'play'];

/** @param {string} built  CMake's build folder. @param {string} subject */
export function modulePaths(built, subject) {
  const stem = `${built}/web/halftwist-${subject}`;
  return { glue: `${stem}.mjs`, wasm: `${stem}.wasm` };
}

/** @param {string} built @param {string} subject */
async function ask(built, subject) {
  const { glue, wasm } = modulePaths(built, subject);
  const { default: createModule } = await import(pathToFileURL(glue).href);
  const code = new WebAssembly.Module(readFileSync(wasm));
  /** @type {import('../../web/js/core/module.ts').Module} */
  const module = await createModule({
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
    instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(code, imports)),
  });
  /** @type {(Omit<FigureSchema, 'parts'> & { parts: SeatedPart[], texts?: string[] })[]} */
  const schemas = JSON.parse(module.figures());
  return { subject, schemas, roles: module.roles(), longestInput: module.longestInput() };
}

/** @param {SeatedPart} part */
const partEntry = ({ name, where, needs, stacked, thin }) =>
  [name, where, needs, stacked, thin].slice(0, thin ? 5 : stacked ? 4 : 3);

/** Where a part stands is the element's business alone. @param {SeatedPart} part */
const publicPart = ({ name, kind, label }) => ({ name, kind, label });

/** Every figure's schema and subject, and the source of `halftwist:registry`. @param {string} built */
export async function readModules(built) {
  const answers = await Promise.all(SUBJECTS.map((subject) => ask(built, subject)));
  const figures = Object.fromEntries(
    answers.flatMap(({ subject, schemas }) =>
      schemas.map(({ id, kind, height, params, parts, content }) => [
        id,
        {
          subject,
          content,
          toy: kind === 'toy' || undefined,
          ...height,
          params: params.map(({ name }) => name),
          parts: parts.map(partEntry),
        },
      ]),
    ),
  );
  const [{ roles, longestInput } = {}] = answers;
  return {
    figures,
    tables: answers.flatMap(({ subject, schemas }) =>
      schemas.map(({ id, texts = [] }) => ({ id, subject, texts })),
    ),
    schemas: answers
      .flatMap(({ schemas }) => schemas)
      .map(({ texts: _, ...schema }) => ({ ...schema, parts: schema.parts.map(publicPart) })),
    registry: `export const figures = ${JSON.stringify(figures)}, roles = ${roles}, longestInput = ${longestInput};`,
  };
}

/**
 * The source of `halftwist:files`. Each address is spelt out, since that is the form that other
 * people's bundlers look for.
 * @param {string[]} subjects
 */
export function filesModule(subjects) {
  const entries = subjects.map((subject) => {
    const url = (/** @type {string} */ ending) =>
      `new URL('./halftwist-${subject}.${ending}', import.meta.url)`;
    return `${subject}: {
      importGlue: () => import('halftwist:glue/${subject}'),
      wasm: () => ${url('wasm')},
      offline: () => ${url('offline.js')},
      worker: () => ${url('worker.js')},
      startWorker: () => new Worker(${url('worker.js')}, { type: 'module' }),
    }`;
  });
  return `export default { ${entries.join()} };`;
}

/** The source of a subject's worker, which shares its glue with the page. @param {string} subject */
export function workerModule(subject) {
  return `import glue from 'halftwist:glue/${subject}';
    import { serveSlices } from './worker.ts';
    serveSlices(glue);`;
}

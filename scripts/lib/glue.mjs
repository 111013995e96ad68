// Trims Emscripten's glue. It is all one function, and a bundler drops unused code only from the top
// of a module, so the function's body is shaken as a module of its own.
import { parse } from 'acorn';
import { transform } from 'esbuild';

/** The script always hands over the wasm, so the glue's own ways to fetch it are never reached. */
const HANDED_OVER = 'if(Module["instantiateWasm"])';
const PREPARES_TO_FETCH = 'if(ENVIRONMENT_IS_WEB||ENVIRONMENT_IS_WORKER){try{scriptDirectory=';

/** @param {any} node @returns {import('acorn').BlockStatement | undefined} */
function outermostBody(node) {
  if (node?.async) return node.body;
  if (typeof node === 'object')
    return Object.values(node ?? {})
      .map(outermostBody)
      .find(Boolean);
}

/** @param {string} code */
async function shaken(code) {
  return (await transform(code, { format: 'esm', treeShaking: true, minifySyntax: true })).code;
}

/** @param {string} glue */
export async function trimmed(glue) {
  const statements = outermostBody(
    parse(glue, { ecmaVersion: 'latest', sourceType: 'module' }),
  )?.body;
  const [first, last] = [statements?.at(0), statements?.at(-1)];
  if (!first || last?.type !== 'ReturnStatement')
    throw new Error('The glue is no longer one async function that ends by returning the module.');
  const body = glue
    .slice(first.start, last.start)
    .replace(HANDED_OVER, 'if(true)')
    .replace(PREPARES_TO_FETCH, 'if(false){try{scriptDirectory=');
  // The first pass drops what cannot be reached, and the second what only that used.
  return glue.slice(0, first.start) + (await shaken(await shaken(body))) + glue.slice(last.start);
}

// Makes dist/ from the wasm, the TypeScript and the pages.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import * as esbuild from 'esbuild';

/** Asks the wasm for what the element must know before it has loaded. @param {string} built */
async function registryModule(built) {
  const { default: createModule } = await import(pathToFileURL(`${built}/web/halftwist.mjs`).href);
  const wasm = readFileSync(`${built}/web/halftwist.wasm`);
  const module = await createModule({
    /** @param {WebAssembly.Imports} imports @param {(instance: WebAssembly.Instance) => void} receive */
    instantiateWasm: (imports, receive) =>
      receive(new WebAssembly.Instance(new WebAssembly.Module(wasm), imports)),
  });
  /** @type {import('../../web/js/core/types.ts').FigureSchema[]} */
  const schemas = JSON.parse(module.figures());
  const figures = schemas.map(({ id, height, params }) => [
    id,
    { ...height, params: params.map(({ name }) => name) },
  ]);
  return `export const figures = ${JSON.stringify(Object.fromEntries(figures))}, roles = ${module.roles()}, longestInput = ${module.longestInput()};`;
}

/**
 * Supplies the modules that web/js/generated.d.ts declares.
 * @param {string} built @param {string} registry @returns {esbuild.Plugin}
 */
function generatedModules(built, registry) {
  // The glue's own way to find the wasm is never used, and would mislead other people's bundlers.
  const glue = readFileSync(`${built}/web/halftwist.mjs`, 'utf8').replaceAll(
    'import.meta.url',
    '""',
  );
  return {
    name: 'halftwist',
    setup(build) {
      build.onResolve({ filter: /^halftwist:/ }, ({ path }) => ({ path, namespace: 'generated' }));
      build.onLoad({ filter: /./, namespace: 'generated' }, ({ path }) => ({
        contents: path === 'halftwist:glue' ? glue : registry,
      }));
      build.onLoad({ filter: /web\/js\/.*\.css$/ }, async ({ path }) => {
        const { code } = await esbuild.transform(readFileSync(path), {
          loader: 'css',
          minify: true,
        });
        return { contents: code, loader: 'text' };
      });
    },
  };
}

/** @param {string} built */
function copyFiles(built) {
  mkdirSync('dist');
  cpSync(`${built}/web/halftwist.wasm`, 'dist/halftwist.wasm');
  cpSync('index.html', 'dist/index.html');
  for (const file of readdirSync('web/site').filter((name) => !name.endsWith('.ts')))
    cpSync(`web/site/${file}`, file.endsWith('.html') ? `dist/${file}` : `dist/site/${file}`);
  cpSync(`${built}/licences`, 'dist/licences', { recursive: true });
  cpSync('web/fonts/OFL.txt', 'dist/licences/Inter.txt');
  cpSync('node_modules/gifenc/LICENSE.md', 'dist/licences/gifenc.txt');
  cpSync('LICENSE', 'dist/licences/Halftwist.txt');
}

/** All the notices, for a file that travels without dist/. */
function licenceComment() {
  const notices = readdirSync('dist/licences').map(
    (file) => `${basename(file, '.txt')}\n\n${readFileSync(`dist/licences/${file}`, 'utf8')}`,
  );
  return notices.join('\n').replace(/^/gm, '// ');
}

/**
 * Writes dist/, and returns the files that a page loads first, and those that it needs for a figure.
 * @param {string} built  CMake's build folder. @param {{ minify: boolean }} options
 */
export async function bundle(built, { minify }) {
  rmSync('dist', { recursive: true, force: true });
  copyFiles(built);
  /** @type {esbuild.BuildOptions} */
  const shared = {
    bundle: true,
    format: 'esm',
    target: 'es2022',
    minify,
    outdir: 'dist',
    loader: { '.woff2': 'binary' },
    plugins: [generatedModules(resolve(built), await registryModule(resolve(built)))],
    logLevel: 'warning',
  };
  // Chunks lie beside the entry points, so that all find the wasm and the worker next to them.
  const entryPoints = ['web/js/halftwist.ts', 'web/js/core.ts'];
  const { metafile } = await esbuild.build({
    ...shared,
    entryPoints,
    splitting: true,
    metafile: true,
  });
  await esbuild.build({ ...shared, entryPoints: ['web/js/worker.ts'] });
  await esbuild.build({
    ...shared,
    entryPoints: ['web/js/offline.ts'],
    // Nothing lies beside a single file, so it must not look for a worker there.
    define: { 'import.meta.url': '"about:blank"' },
    footer: { js: licenceComment() },
  });
  await esbuild.build({ ...shared, entryPoints: ['web/js/cli.ts'], external: ['node:*'] });
  // Only the command line holds this, so its notice comes after those of the single file.
  cpSync('node_modules/@exodus/bytes/LICENSE', 'dist/licences/exodus-bytes.txt');
  const siteScripts = readdirSync('web/site').filter((file) => file.endsWith('.ts'));
  await esbuild.build({
    ...shared,
    entryPoints: siteScripts.map((file) => `web/site/${file}`),
    outdir: 'dist/site',
  });

  /** @param {string} file @returns {string[]} */
  const withImports = (file) => [
    file,
    ...(metafile.outputs[file]?.imports ?? [])
      .filter(({ kind, external }) => kind === 'import-statement' && !external)
      .flatMap(({ path }) => withImports(path)),
  ];
  const first = withImports('dist/halftwist.js');
  const runtime = Object.keys(metafile.outputs).filter((file) =>
    basename(file).startsWith('runtime-'),
  );
  return { first, live: [...first, ...runtime.flatMap(withImports), 'dist/halftwist.wasm'] };
}

/** In kB, each file counted once and compressed by itself, as a server would. @param {string[]} files */
export function gzippedSize(files) {
  const bytes = [...new Set(files)].map(
    (file) => gzipSync(readFileSync(file), { level: 9 }).length,
  );
  return Math.round(bytes.reduce((sum, one) => sum + one, 0) / 100) / 10;
}

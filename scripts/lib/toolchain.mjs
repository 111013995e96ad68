// Emscripten, Binaryen and the third-party sources, kept in a per-user cache that all checkouts share.
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { fetchSources } from './debian.mjs';
import { stage } from './progress.mjs';
import { need, output } from './shell.mjs';

const EMSCRIPTEN = '4.0.9';
const BINARYEN = '121';
const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'halftwist');

const SOURCES = [
  {
    variable: 'HALFTWIST_SDL_SOURCE',
    name: 'libsdl2',
    folder: 'SDL2-2.32.4',
    tarball: 'libsdl2_2.32.4+dfsg.orig.tar.gz',
    sha256: 'd364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277',
  },
  {
    variable: 'HALFTWIST_IMGUI_SOURCE',
    name: 'imgui',
    folder: 'imgui-1.90.1',
    tarball: 'imgui_1.90.1+ds.orig.tar.xz',
    sha256: 'ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c',
  },
];

/** Installs the pinned npm packages into a checkout that lacks any. */
export async function installNpmPackages() {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  if (Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}`))) return;
  await stage('Installing npm packages', (run) =>
    run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']),
  );
}

/**
 * Installs a conda-forge package into a folder of its own, unless it is there, and returns the folder.
 * @param {string} name @param {string} version @param {string} program  One that the package brings.
 */
export async function condaPackage(name, version, program) {
  const prefix = join(cache, `${name}-${version}`);
  if (!existsSync(join(prefix, 'bin', program))) {
    need('micromamba', 'from https://mamba.readthedocs.io, or put Emscripten 4 on the PATH');
    const channel = ['--override-channels', '-c', 'conda-forge'];
    await stage(`Installing ${name} ${version} into ${cache}, once`, (run) =>
      run('micromamba', ['create', '-y', '-p', prefix, ...channel, `${name}=${version}`]),
    );
  }
  return prefix;
}

/** The environment in which Emscripten runs: the user's own version 4, or else one from conda-forge. */
async function emscripten() {
  if (/^emcc .* 4\.\d+\.\d+/.test(output('emcc', ['--version']))) {
    return { EMSCRIPTEN_ROOT: output('em-config', ['EMSCRIPTEN_ROOT']) };
  }
  const prefix = await condaPackage('emscripten', EMSCRIPTEN, 'emcc');
  return {
    EMSCRIPTEN_ROOT: join(prefix, `lib/emscripten-${EMSCRIPTEN}`),
    EMSDK_PYTHON: join(prefix, 'bin/python3'),
    // The Binaryen that comes with it is too old to read its output.
    EM_BINARYEN_ROOT: await condaPackage('binaryen', BINARYEN, 'wasm-opt'),
    PATH: [process.env.PATH, join(prefix, 'bin')].join(delimiter),
  };
}

/** Where the sources are. One left unset is downloaded by CMake, from its makers. */
async function sources() {
  const isCached = (/** @type {{ folder: string }} */ { folder }) =>
    existsSync(join(cache, folder));
  const missing = SOURCES.filter((source) => !isCached(source));
  if (missing.length > 0) await fetchSources(missing, cache);
  return Object.fromEntries(
    SOURCES.filter(isCached).map(({ variable, folder }) => [variable, join(cache, folder)]),
  );
}

/**
 * Installs whatever the web build lacks.
 * @returns {Promise<NodeJS.ProcessEnv>} The environment that CMake's web presets expect.
 */
export async function webToolchain() {
  await installNpmPackages();
  mkdirSync(cache, { recursive: true });
  const env = {
    PATH: process.env.PATH,
    ...process.env,
    ...(await emscripten()),
    ...(await sources()),
  };
  // Emscripten writes the module's types with our tsc.
  return { ...env, PATH: [resolve('node_modules/.bin'), env.PATH].join(delimiter) };
}

import { existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { stage } from './progress.mjs';
import { need, root } from './shell.mjs';

/** If ccache is in use: one checkout's files serve another's, and a miss costs no second pass. */
const CCACHE = { CCACHE_BASEDIR: root, CCACHE_NOHASHDIR: '1', CCACHE_DEPEND: '1' };

/** Whether the preset's build folder was generated since the presets last changed. @param {string} preset */
function isConfigured(preset) {
  const generated = `build/${preset}/cmake_install.cmake`;
  const cache = `build/${preset}/CMakeCache.txt`;
  return existsSync(generated) && statSync(cache).mtimeMs > statSync('CMakePresets.json').mtimeMs;
}

/** @param {string} preset @param {NodeJS.ProcessEnv} [env] */
export async function configure(preset, env = process.env) {
  need('cmake', 'with `apt install cmake` or `brew install cmake` (3.25 or later)');
  if (isConfigured(preset)) return;
  await stage(`Configuring build/${preset}`, (run) => run('cmake', ['--preset', preset], { env }));
}

/**
 * Configures a preset if need be, and builds the given targets, or all of them.
 * @param {string} preset @param {{ targets?: string[], env?: NodeJS.ProcessEnv, title?: string }} [options]
 */
export async function build(
  preset,
  { targets = ['all'], env = process.env, title = `Compiling build/${preset}` } = {},
) {
  await configure(preset, env);
  const jobs = String(availableParallelism());
  const args = ['--build', `build/${preset}`, '-j', jobs, '--target', ...targets];
  await stage(title, (run) => run('cmake', args, { env: { ...CCACHE, ...env } }));
}

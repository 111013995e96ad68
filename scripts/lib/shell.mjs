// Running other programs, and saying plainly which one is missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
process.chdir(root);

if (process.platform === 'win32')
  fail('On Windows, build inside WSL: run `wsl --install -d Debian`, and clone the project there.');

/** Announces a step that may take a while. @param {string} what */
export function step(what) {
  console.log(`▸ ${what}`);
}

/** Ends the script with one sentence and no stack trace. @param {string} why @returns {never} */
export function fail(why) {
  console.error(why);
  process.exit(1);
}

/** @param {string} program @param {string[]} args @returns {never} */
export function failStep(program, args) {
  fail(`This step failed: ${[program, ...args].join(' ').slice(0, 300)}`);
}

/** Where a program is on the PATH, if it is. @param {string} program */
export function which(program) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path));
}

/** @param {string} program @param {string} how  How to get it, to follow "install it". */
export function need(program, how) {
  return which(program) ?? fail(`${program} is missing: install it ${how}.`);
}

/**
 * Runs a program on this terminal, and ends the script if it fails.
 * @param {string} program @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run(program, args, options = {}) {
  const { status } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (status !== 0) failStep(program, args);
}

/**
 * What a program prints, or nothing if it cannot run.
 * @param {string} program @param {string[]} args
 */
export function output(program, args, env = process.env) {
  return spawnSync(program, args, { encoding: 'utf8', env }).stdout?.trim() ?? '';
}

// Running other programs, and saying plainly which one is missing.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));
process.chdir(root);

/** Announces a step that may take a while. @param {string} what */
export function step(what) {
  console.log(`▸ ${what}`);
}

/** Ends the script with one sentence and no stack trace. @param {string} why @returns {never} */
export function fail(why) {
  console.error(why);
  process.exit(1);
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
  if (status !== 0) fail(`This step failed: ${[program, ...args].join(' ').slice(0, 300)}`);
}

/**
 * What a program prints, or nothing if it cannot run.
 * @param {string} program @param {string[]} args
 */
export function output(program, args, env = process.env) {
  return spawnSync(program, args, { encoding: 'utf8', env }).stdout?.trim() ?? '';
}

/** Installs the pinned npm packages into a checkout that lacks any. */
export function installNpmPackages() {
  const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  if (Object.keys(devDependencies).every((name) => existsSync(`node_modules/${name}`))) return;
  step('Installing npm packages');
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}

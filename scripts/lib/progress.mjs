// A stage of the set-up is one line that shows how far it has come. The rest is kept for a failure.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fail, failStep } from './shell.mjs';

/** Ninja starts a line with `[12/300]`, and Make with `[  4%]`. */
const PROGRESS = /^\[ *(\d+)(?:%|\/(\d+))\]/;
const REDRAW_MILLISECONDS = 250;
const LOG_MILLISECONDS = 10_000;

/**
 * @callback RunQuietly  Runs a program, and ends the script with its output if it fails.
 * @param {string} program @param {string[]} args
 * @param {{ env?: NodeJS.ProcessEnv, cwd?: string }} [options]
 * @returns {Promise<void>}
 */

/** Rewrites one line, with the time taken, since not every program tells its progress. @param {string} title */
function onTerminal(title) {
  const { stdout } = process;
  const began = Date.now();
  const show = (/** @type {number} */ percent) => {
    const status = `${percent ? `${percent}%, ` : ''}${Math.round((Date.now() - began) / 1000)} s`;
    // A line that wrapped could not be rewritten.
    const room = (stdout.columns || 80) - status.length - 5;
    stdout.moveCursor(0, -1);
    stdout.clearLine(0);
    stdout.write(`▸ ${title.slice(0, room)}: ${status}\n`);
  };
  stdout.write('\n');
  show(0);
  return { show, finish: show, interval: REDRAW_MILLISECONDS };
}

/** A log cannot be rewritten, so it gets at most one more line for each quarter. @param {string} title */
function inLog(title) {
  let quarters = 0;
  const show = (/** @type {number} */ percent) => {
    if (percent < 25 * (quarters + 1)) return;
    quarters = Math.floor(percent / 25);
    console.log(`  ${percent}%`);
  };
  console.log(`▸ ${title}`);
  return { show, finish() {}, interval: LOG_MILLISECONDS };
}

/** @param {string} title @param {(run: RunQuietly) => Promise<void>} work */
export async function stage(title, work) {
  const { show, finish, interval } = process.stdout.isTTY ? onTerminal(title) : inLog(title);
  let percent = 0;
  const timer = setInterval(() => show(percent), interval);
  await work(async (program, args, options) => {
    const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
    /** @type {string[]} */
    const kept = [];
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        const [, done, total = 100] = PROGRESS.exec(line) ?? [];
        if (done) percent = Math.floor((100 * Number(done)) / Number(total));
        else kept.push(line);
      });
    }
    const [status] = await once(child, 'close').catch(({ message }) => fail(message));
    if (status === 0) return;
    clearInterval(timer);
    // Exiting would cut short what a pipe has yet to take.
    await new Promise((written) => process.stderr.write(`${kept.join('\n')}\n`, written));
    failStep(program, args);
  });
  clearInterval(timer);
  finish(percent && 100);
}

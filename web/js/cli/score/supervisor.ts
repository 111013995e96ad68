// Starts the process for one job, with as few rights as Node allows, and outlives whatever it does.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import {
  type Ending,
  type Job,
  type Message,
  MOST_MEGABYTES,
  type Room,
  TOO_LARGE,
  tooSlow,
} from './shapes.ts';

/** The process stops its own loops, and says where. It is killed only if it cannot. */
const GRACE_SECONDS = 2;

export interface Outcome {
  ending: Ending;
  /** The last that it entered. */
  room: Room | null;
  /** The first few things that it printed, and how many there were. */
  printed: string[];
  prints: number;
}

function nodeArguments(): string[] {
  const beside = (name: string) => fileURLToPath(new URL(name, import.meta.url));
  const script = beside('halftwist-robot.sandbox.js');
  return [
    // Node 22.13 renamed it.
    process.allowedNodeEnvironmentFlags.has('--permission')
      ? '--permission'
      : '--experimental-permission',
    `--allow-fs-read=${script}`,
    `--allow-fs-read=${beside('halftwist-robot.wasm')}`,
    // Without these, any function that a robot is handed would lead it out of its realm.
    '--disallow-code-generation-from-strings',
    '--frozen-intrinsics',
    '--experimental-vm-modules',
    `--max-old-space-size=${1.5 * MOST_MEGABYTES}`,
    // In kB. A robot that recurses at each move should meet its cut-off before the stack's end.
    '--stack-size=3000',
    '--stack-trace-limit=50',
    '--no-warnings',
    script,
  ];
}

export async function supervise(job: Job): Promise<Outcome> {
  const child = spawn(process.execPath, nodeArguments(), { env: {} });
  const closed = Promise.all([text(child.stderr), once(child, 'close')]);
  // If it dies before it has read the job, its last words say why.
  child.stdin.on('error', () => {}).end(JSON.stringify(job));

  let watchdog: NodeJS.Timeout | undefined;
  let room: Room | null = null;
  const printed: string[] = [];
  let last: (Ending & { prints: number }) | undefined;
  for await (const line of createInterface(child.stdout)) {
    const message: Message = JSON.parse(line);
    if ('room' in message) {
      room = message.room;
      clearTimeout(watchdog);
      watchdog = setTimeout(() => child.kill('SIGKILL'), 1000 * (job.seconds + GRACE_SECONDS));
    } else if ('printed' in message) {
      printed.push(message.printed);
    } else {
      last = message;
    }
  }
  const [lastWords] = await closed;
  clearTimeout(watchdog);
  if (last) return { ending: last, room, printed, prints: last.prints };
  if (!watchdog) throw new Error(`Node could not start a process for a robot.\n${lastWords}`);

  let message = 'It ended before it had finished.';
  if (/out of memory|invalid size/i.test(lastWords)) message = TOO_LARGE;
  else if (child.killed) message = tooSlow(job.seconds);
  return { ending: { failure: { message, line: null } }, room, printed, prints: printed.length };
}

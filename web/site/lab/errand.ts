// Sends a robot to a worker of its own, and ends the worker if the robot gets stuck.
import type { Dealt, Trial } from '../../js/robot/trial.ts';
import type { Errand, Fault, News } from './messages.ts';
import { WORDS } from './words.ts';

const PATIENCE_SECONDS = 4;
/** Ticks are counted, not the clock's time, so a page that was held up does not blame the robot. */
const TICKS_A_SECOND = 4;

export interface Listener {
  signal: AbortSignal;
  onTrial(dealt: Dealt, trial: Trial): void;
  onLog?(text: string): void;
}

export interface Ending {
  /** None if it finished, or was stopped. */
  fault?: Fault;
  /** It ran on without giving a command. */
  stuck?: boolean;
  /** The last room that it entered, and the commands that were heard from there. */
  dealt?: Dealt;
  commands: string;
}

export function sendOn(errand: Errand, { signal, onTrial, onLog }: Listener): Promise<Ending> {
  return new Promise((resolve) => {
    const worker = new Worker(new URL('lab.worker.js', import.meta.url), { type: 'module' });
    const last: Ending = { commands: '' };
    let watchdog: ReturnType<typeof setInterval> | undefined;
    let silentTicks = 0;

    function end(ending: Partial<Ending> = {}): void {
      clearInterval(watchdog);
      worker.onmessage = null;
      worker.terminate();
      resolve({ ...last, ...ending });
    }

    function tick(): void {
      if (++silentTicks < PATIENCE_SECONDS * TICKS_A_SECOND) return;
      const say = last.dealt ? WORDS.stuckInRoom : WORDS.stuckAtTop;
      end({ fault: { message: say(PATIENCE_SECONDS) }, stuck: true });
    }

    worker.onmessage = ({ data: news }: MessageEvent<News | undefined>) => {
      switch (news?.kind) {
        case 'started':
          watchdog = setInterval(tick, 1000 / TICKS_A_SECOND);
          break;
        case 'room':
          Object.assign(last, { dealt: news.dealt, commands: '' });
          silentTicks = 0;
          break;
        case 'commands':
          last.commands += news.commands;
          silentTicks = 0;
          break;
        case 'trial':
          return onTrial(news.dealt, news.trial);
        case 'log':
          return onLog?.(news.text);
        case 'fault':
          return end({ fault: news.fault });
        case 'broken':
          return end({ fault: { message: WORDS.noWorker } });
        case 'done':
          return end();
      }
    };
    worker.onerror = (event) => {
      event.preventDefault();
      end({ fault: { message: event.message ?? WORDS.noWorker } });
    };
    signal.addEventListener('abort', () => end());
    if (signal.aborted) end();
    else worker.postMessage(errand);
  });
}

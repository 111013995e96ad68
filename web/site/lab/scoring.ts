// Tries the reader's robot and ours in the same rooms, each in a worker of its own.
import { summarise } from '../../js/robot/trial.ts';
import type { Score } from '../../js/robot/types.ts';
import { byId } from '../workbench/page.ts';
import { Busy } from './busy.ts';
import { type Ending, sendOn } from './errand.ts';
import type { Errand } from './messages.ts';
import type { Output } from './output.ts';
import type { Replay } from './replay.ts';
import { OURS, ScoreTable } from './table.ts';
import { SURFACES, WORDS } from './words.ts';
import { type Tried, worstOf } from './worst.ts';

const surfaces = Object.keys(SURFACES);

interface Entry extends Ending {
  tried: Tried[];
}

const scoreOf = (rooms: Tried[] = []): Score => summarise(rooms.map(({ trial }) => trial));

export class Scoring {
  /** The code that the table is about. */
  source: string | undefined;

  readonly #table = new ScoreTable();
  readonly #busy = new Busy({ start: 'score', stop: 'stop-score', shown: 'scoring' });
  readonly #output: Output;
  readonly #replay: Replay;

  constructor(output: Output, replay: Replay) {
    this.#output = output;
    this.#replay = replay;
  }

  async start(source: string): Promise<void> {
    this.source = source;
    this.#table.clear();
    this.#say(WORDS.scoring);
    const count = Number(byId<HTMLSelectElement>('rooms').value);
    const entries = await this.#busy.with((signal) => this.#contest(source, count, signal));
    if (!entries) return;

    const [yours, canny] = entries;
    const { fault } = entries.find((entry) => entry.fault) ?? {};
    if (yours.fault) this.#blame(source, yours);
    else if (fault) this.#say(WORDS.scoreFailed(fault.message));
    else {
      const { rooms, cleaned, moves } = scoreOf(yours.tried);
      const watch = () => this.#watch(source, yours.tried);
      const offer = rooms > 0 ? { label: WORDS.openWorst, use: watch } : undefined;
      if (entries.some(({ tried }) => tried.length < count * surfaces.length))
        this.#say(WORDS.scoreStopped, offer);
      else if (cleaned < rooms) this.#say(WORDS.someCleaned(cleaned, rooms), offer);
      else this.#say(WORDS.allCleaned(rooms, moves, scoreOf(canny?.tried).moves), offer);
    }
  }

  /** The reader's entry comes first. */
  #contest(source: string, count: number, signal: AbortSignal): Promise<[Entry, ...Entry[]]> {
    const rooms = { surfaces, count, sides: byId<HTMLSelectElement>('sides').value };
    const onLog = this.#output.clear();
    const progress = byId<HTMLProgressElement>('progress');
    progress.max = count * surfaces.length * (1 + OURS.length);
    progress.value = 0;

    const enter = async (robot: Errand['robot']): Promise<Entry> => {
      const tried: Tried[] = [];
      const ending = await sendOn(
        { robot, rooms },
        {
          signal,
          onLog,
          onTrial: (dealt, trial) => {
            progress.value++;
            if (tried.push({ dealt, trial }) % count > 0) return;
            const { surface } = dealt;
            const these = tried.slice(-count);
            if ('name' in robot) this.#table.showOurs(surface, robot.name, scoreOf(these));
            else this.#table.showYours(surface, scoreOf(these), () => this.#watch(source, these));
          },
        },
      );
      if (ending.fault) this.#busy.stop();
      return { ...ending, tried };
    };
    return Promise.all([enter({ source }), ...OURS.map((name) => enter({ name }))]);
  }

  #watch(source: string, rooms: Tried[]): void {
    const { dealt, trial } = worstOf(rooms);
    void this.#replay.open({ source, dealt, trial, commands: trial.commands });
  }

  #blame(source: string, { fault, stuck, dealt, commands }: Entry): void {
    if (!fault) return;
    this.#output.showFault(fault, source);
    const offer = dealt && {
      label: WORDS.openFailed,
      // A robot that got stuck took its last commands with it, so it has to be run again.
      use: () =>
        stuck
          ? this.#replay.run(source, dealt)
          : this.#replay.open({ source, dealt, commands, remark: WORDS.runFailed }),
    };
    this.#say(WORDS.scoreFailed(fault.message), offer);
  }

  #say(summary: string, offer?: { label: string; use: () => unknown }): void {
    byId('summary').textContent = summary;
    const button = byId('worst');
    button.hidden = !offer;
    button.textContent = offer?.label ?? '';
    button.onclick = offer?.use ?? null;
  }
}

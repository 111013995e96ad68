// Runs a robot in the figure's room, and keeps the figure's commands true to that room.
import type { HalfTwistElement } from '../../js/halftwist.ts';
import { make } from '../../js/page/dom.ts';
import type { Dealt, Trial } from '../../js/robot/trial.ts';
import { byId } from '../workbench/page.ts';
import { Busy } from './busy.ts';
import { sendOn } from './errand.ts';
import type { Output } from './output.ts';
import { verdictOf, WORDS } from './words.ts';

/** A reader who is painting furniture makes many edits in a row. */
const SETTLE_MS = 250;

/** What some code did in a room. One that never finished has a remark in place of a trial. */
export type Run = { source: string; dealt: Dealt; commands: string } & (
  | { trial: Trial }
  | { remark: string }
);

export class Replay {
  /** The code whose replay this is. An edit of the room runs that, and never what is being typed. */
  source: string | undefined;

  readonly #figure = document.querySelector('half-twist') as HalfTwistElement;
  readonly #busy = new Busy({ start: 'run', stop: 'stop-run', shown: 'stop-run' });
  readonly #output: Output;
  readonly #onChange: () => void;
  /** The runs that the figure has shown, by its state, since Undo can bring any of them back. */
  readonly #runs = new Map<string, Run>();
  #seen = '';
  #lastAction = '';
  #cues = 0;
  #rerun: ReturnType<typeof setTimeout> | undefined;

  constructor(output: Output, onChange: () => void) {
    this.#output = output;
    this.#onChange = onChange;
    const waiting = byId('waiting');
    this.#figure.addEventListener('figurechange', (event) => {
      // With no commands, the figure's own caption would invite the reader to drive.
      if ((event as CustomEvent).detail.steps > 0) waiting.remove();
      else if (!waiting.isConnected) this.#figure.append(waiting);
      this.#follow();
    });
    this.#figure.addEventListener('figureaction', (event) => {
      this.#lastAction = (event as CustomEvent).detail.action;
    });
  }

  /** Runs it in that room, or else in the figure's, and plays the replay. */
  async run(source: string, dealt?: Dealt): Promise<void> {
    const run = await this.#try(source, dealt);
    // After a fault, the reader's eyes are wanted under the code.
    if (run && (dealt || 'trial' in run)) this.#reveal();
    if (run) await this.#show(run, { play: true });
  }

  /** Plays a run that has been made already. */
  async open(run: Run): Promise<void> {
    clearTimeout(this.#rerun);
    this.#busy.abandon();
    this.#reveal();
    await this.#show(run, { play: true });
    this.#figure.focus({ preventScroll: true });
  }

  get #room(): Dealt {
    const { surface = '', shift = '0', room = '', frame = '', dock = '' } = this.#figure.params;
    return { surface, shift, room, frame, dock };
  }

  get #state(): string {
    const { explorer, commands } = this.#figure.params;
    return JSON.stringify([this.#room, explorer, commands]);
  }

  #try(source: string, chosen?: Dealt): Promise<Run | undefined> {
    clearTimeout(this.#rerun);
    this.source = source;
    this.#onChange();
    const onLog = this.#output.clear();
    if (!byId('replay').classList.contains('stale')) this.#say(WORDS.running);
    return this.#busy.with(async (signal) => {
      await customElements.whenDefined('half-twist');
      await this.#figure.ready.catch(({ message }) => this.#say(WORDS.notReplayed(message)));
      if (!this.#figure.figureId) return undefined;
      this.#seen = this.#state;
      const dealt = chosen ?? this.#room;
      let trial: Trial | undefined;
      const { fault, commands } = await sendOn(
        { robot: { source }, rooms: dealt },
        { signal, onLog, onTrial: (_, finished) => (trial = finished) },
      );
      if (trial) return { source, dealt, commands: trial.commands, trial };
      if (fault) this.#output.showFault(fault, source);
      return { source, dealt, commands, remark: fault ? WORDS.runFailed : WORDS.runStopped };
    });
  }

  async #show(run: Run, { play }: { play: boolean }): Promise<void> {
    const params = { ...run.dealt, explorer: 'given', commands: run.commands };
    const settings = Object.entries(params).map(([name, value]) => `set ${name} ${value}`);
    const cue = ['keep', ...settings, play ? 'step 0; play' : 'step end'].join('; ');
    this.source = run.source;
    this.#lastAction = '';
    this.#cues++;
    try {
      if (!(await this.#figure.cue(cue))) return;
      this.#seen = this.#state;
      this.#runs.set(this.#seen, run);
      this.#describe(run);
    } catch (refusal) {
      this.#say(WORDS.notReplayed((refusal as Error).message), true);
    } finally {
      this.#cues--;
      this.#follow();
    }
  }

  #follow(): void {
    const { source } = this;
    if (source === undefined || this.#cues > 0 || !this.#figure.figureId) return;
    const state = this.#state;
    if (state === this.#seen) return;
    this.#seen = state;
    clearTimeout(this.#rerun);
    this.#busy.abandon();

    // An edit and the run that followed it are two steps of the figure's history, but one to a reader.
    const way = this.#lastAction;
    const travelled = way === 'undo' || way === 'redo';
    const earlier = travelled && this.#runs.get(state);
    if (earlier) this.#describe(earlier);
    else if (!travelled || !this.#figure[way]()) this.#runSoon(source);
  }

  #runSoon(source: string): void {
    this.#say(WORDS.roomChanged, true);
    this.#rerun = setTimeout(async () => {
      const run = await this.#try(source);
      if (run) await this.#show(run, { play: false });
    }, SETTLE_MS);
  }

  #describe(run: Run): void {
    this.source = run.source;
    this.#onChange();
    if ('remark' in run) this.#say(run.remark);
    else {
      const [headline = '', rest = ''] = verdictOf(run.trial);
      this.#say(` ${rest}`);
      byId('verdict').prepend(make('b', { class: run.trial.cleaned ? 'good' : 'alarm' }, headline));
    }
  }

  #say(text: string, stale = false): void {
    byId('verdict').textContent = text;
    byId('replay').classList.toggle('stale', stale);
  }

  #reveal(): void {
    byId('replay').scrollIntoView({ block: 'nearest' });
  }
}

// One piece of work at a time, with a Stop that is on show while it lasts.
import { byId, onClick } from '../workbench/page.ts';

export class Busy {
  readonly #ids: { start: string; stop: string; shown: string };
  #current: AbortController | undefined;

  /** The ids of the two buttons, and of what is shown during the work. */
  constructor(ids: { start: string; stop: string; shown: string }) {
    this.#ids = ids;
    onClick(ids.stop, () => this.stop());
  }

  /** Takes the place of any work that is under way. Returns nothing if it is overtaken in turn. */
  async with<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result | undefined> {
    this.stop();
    const mine = new AbortController();
    this.#current = mine;
    byId(this.#ids.shown).hidden = false;
    const result = await work(mine.signal);
    if (this.#current !== mine) return undefined;
    this.abandon();
    return result;
  }

  /** The work ends, with what it has so far. */
  stop(): void {
    this.#current?.abort();
  }

  /** The work ends, with nothing. */
  abandon(): void {
    const { start, stop, shown } = this.#ids;
    this.stop();
    this.#current = undefined;
    if (document.activeElement === byId(stop)) byId(start).focus();
    byId(shown).hidden = true;
  }
}

// The reader's best at each level, kept on the device.

/** From worst to best. */
const RANKS = ['helped', 'done', 'par'] as const;
const PREFIX = 'halftwist level ';

export interface Result {
  rank: (typeof RANKS)[number];
  /** Null unless the reader drove to the goal unaided. */
  moves: number | null;
}

function beats(result: Result, other: Result | undefined): boolean {
  if (!other) return true;
  if (result.rank !== other.rank) return RANKS.indexOf(result.rank) > RANKS.indexOf(other.rank);
  return (result.moves ?? 0) < (other.moves ?? 0);
}

/** Storage may be forbidden or full, or hold something that is not JSON. */
function withStorage<Answer>(use: (storage: Storage) => Answer): Answer | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** Each level has a key of its own, read afresh each time, so that no tab undoes another's work. */
export class Progress {
  /** What storage would not take lasts as long as the page. */
  readonly #unsaved = new Map<string, Result>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
    addEventListener('storage', onChange);
    // A page that Back brings out of the browser's cache has missed those events.
    addEventListener('pageshow', onChange);
  }

  /** Whether all of it will outlast the page. */
  get saved(): boolean {
    return this.#unsaved.size === 0;
  }

  best(level: string): Result | undefined {
    const kept = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + level) ?? ''));
    return this.#unsaved.get(level) ?? (RANKS.includes(kept?.rank) ? kept : undefined);
  }

  record(level: string, result: Result): void {
    if (!beats(result, this.best(level))) return;
    this.#unsaved.set(level, result);
    withStorage((storage) => {
      storage.setItem(PREFIX + level, JSON.stringify(result));
      this.#unsaved.delete(level);
    });
    this.#onChange();
  }

  clear(): void {
    this.#unsaved.clear();
    withStorage((storage) => {
      for (const key of Object.keys(storage)) if (key.startsWith(PREFIX)) storage.removeItem(key);
    });
    this.#onChange();
  }
}

import type { Session } from '../core/session.ts';
import { isOn, requestOf } from './attributes.ts';

/** All of a site shares a few megabytes, so a figure keeps only this much of its history. */
const HISTORY_BYTES = 100_000;

interface Remembered {
  markup: string;
  memento: string;
  /** The scene in which the reader made the changes. */
  scene?: string;
}

/** A figure without an id is known by its place among its like. */
function keyFor(host: HTMLElement): string {
  const root = host.getRootNode() as ParentNode;
  const place = [...root.querySelectorAll('half-twist[remember]:not([id])')].indexOf(host);
  return `halftwist ${location.pathname}${location.search} ${host.id ? `#${host.id}` : place}`;
}

/** Storage may be forbidden or full, and the figure then works as it would without `remember`. */
function withStorage<Answer>(use: (storage: Storage) => Answer): Answer | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** Keeps a reader's changes to one piece of markup in the tab's storage, for `remember`. */
export class Memory {
  readonly #host: HTMLElement;
  readonly #key: string;
  readonly #markup: string;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#key = keyFor(host);
    this.#markup = JSON.stringify([requestOf(host), host.getAttribute('step')]);
  }

  /** What was kept for other markup is discarded. */
  recall(): Remembered | undefined {
    if (!isOn(this.#host, 'remember')) return undefined;
    const kept: Remembered | undefined = withStorage((storage) =>
      JSON.parse(storage.getItem(this.#key) ?? ''),
    );
    if (kept?.markup === this.#markup) return kept;
    this.forget();
  }

  save(session: Session, scene: string | undefined): void {
    if (!isOn(this.#host, 'remember')) return;
    // If this does not fit, an older state must not come back in its place.
    this.forget();
    const store = (memento: string) =>
      withStorage((storage) => {
        storage.setItem(this.#key, JSON.stringify({ markup: this.#markup, memento, scene }));
        return true;
      });
    if (!store(session.memento(HISTORY_BYTES))) store(session.memento(0));
  }

  forget(): void {
    if (isOn(this.#host, 'remember')) withStorage((storage) => storage.removeItem(this.#key));
  }
}

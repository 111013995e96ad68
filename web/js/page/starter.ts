import { subjectOf } from '../core/subjects.ts';
import { isOn, requestOf } from './attributes.ts';
import { load, loadedRuntime, onLoaded } from './loader.ts';
import type { Message } from './message.ts';

/** How near the viewport a figure must come for it to start. */
const NEAR = '400px';

/** Decides when an element fetches its subject, and tries again after a failure. */
export class Starter {
  /** The subject that it last asked for. `loading` never rejects. */
  started: { subject: string | undefined; loading: Promise<void> } | undefined;

  readonly #host: HTMLElement;
  readonly #message: Message;
  readonly #onArrival: () => void;
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: NEAR },
  );

  constructor(host: HTMLElement, message: Message, onArrival: () => void) {
    this.#host = host;
    this.#message = message;
    this.#onArrival = onArrival;
  }

  /** The element has come into the page. */
  watch(isOpen: boolean): void {
    if (!isOpen) this.#nearness.observe(this.#host);
    onLoaded.add(this.#preload);
  }

  /** The markup may have turned to another subject. */
  follow(): void {
    if (this.started) void this.start();
    else queueMicrotask(this.#preload);
  }

  /** Never rejects: a failure is shown in the figure's box, and kept for `ready`. */
  start(): Promise<void> {
    this.#nearness.disconnect();
    const subject = this.#subject;
    if (this.started && this.started.subject === subject) return this.started.loading;
    this.#message.set('loading', undefined);
    onLoaded.delete(this.retry);
    const loading: Promise<void> = load(subject).then(
      () => {
        if (this.started?.loading === loading) this.#onArrival();
      },
      (error) => {
        if (this.started?.loading !== loading) return;
        onLoaded.add(this.retry);
        this.#message.refuse('loading', error);
      },
    );
    this.started = { subject, loading };
    return loading;
  }

  readonly retry = (): void => {
    this.started = undefined;
    void this.start();
  };

  stop(): void {
    this.#nearness.disconnect();
    onLoaded.delete(this.retry);
    onLoaded.delete(this.#preload);
    this.started = undefined;
  }

  get #subject(): string | undefined {
    return subjectOf(requestOf(this.#host).figure);
  }

  /**
   * Printing cannot wait for a download, so a figure that is still far off fetches its subject if it
   * has `run`, or once another has started. A failure is shown when it starts itself.
   */
  readonly #preload = (): void => {
    const wanted = isOn(this.#host, 'run') || (this.#host.isConnected && loadedRuntime());
    if (wanted && !this.started) load(this.#subject).catch(() => {});
  };
}

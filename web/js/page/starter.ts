import { subjectOf } from '../core/subjects.ts';
import { isOn, requestOf } from './attributes.ts';
import { load, loadedRuntime } from './loader.ts';
import { onLangChange, onLoaded } from './news.ts';
import type { ShadowTree } from './shadow-tree.ts';

/** How near the viewport a figure must come for it to start. */
const NEAR = '400px';

/** Decides when an element fetches its subject and its language, and tries again after a failure. */
export class Starter {
  /** The subject that it last asked for. `loading` never rejects. */
  started: { subject: string | undefined; loading: Promise<void> } | undefined;

  readonly #host: HTMLElement;
  readonly #tree: ShadowTree;
  readonly #onArrival: () => void;
  readonly #nearness = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && this.start(),
    { rootMargin: NEAR },
  );

  constructor(host: HTMLElement, tree: ShadowTree, onArrival: () => void) {
    this.#host = host;
    this.#tree = tree;
    this.#onArrival = onArrival;
  }

  /** The element has come into the page. */
  watch(isOpen: boolean): void {
    if (!isOpen) this.#nearness.observe(this.#host);
    onLoaded.add(this.#preload);
    onLangChange.add(this.follow);
  }

  /** The markup may have turned to another subject or language. */
  readonly follow = (): void => {
    if (this.started) void this.start();
    else queueMicrotask(this.#preload);
  };

  /** Never rejects: a failure is shown in the figure's box, and kept for `ready`. */
  start(): Promise<void> {
    this.#nearness.disconnect();
    const subject = this.#subject;
    const isBehind = loadedRuntime()?.interpreterOf(this.#host).isBehind;
    if (this.started && this.started.subject === subject && !isBehind) return this.started.loading;
    this.#tree.message.set('loading', undefined);
    onLoaded.delete(this.retry);
    onLangChange.add(this.follow);
    const loading: Promise<void> = load(subject, this.#host, this.#tree).then(
      () => {
        if (this.started?.loading === loading) this.#onArrival();
      },
      (error) => {
        if (this.started?.loading !== loading) return;
        onLoaded.add(this.retry);
        this.#tree.message.refuse('loading', error);
        // A figure can do without its catalogue.
        if (loadedRuntime(subject)) this.#onArrival();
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
    onLangChange.delete(this.follow);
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
    if (wanted && !this.started) load(this.#subject, this.#host, this.#tree).catch(() => {});
  };
}

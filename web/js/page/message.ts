import { make } from './dom.ts';

/** What a fault can lie in. If there are several, the first of these is shown. */
const CAUSES = ['reader', 'loading', 'request', 'step'] as const;
export type Cause = (typeof CAUSES)[number];

type Wording = (fault: Error) => (Node | string)[];

/** Says why something was refused. Each fault stays until its own cause has gone. */
export class Message {
  readonly element = make('p', {
    class: 'message',
    id: 'message',
    part: 'message',
    role: 'alert',
    lang: 'en',
  });
  readonly retry = make('button', { type: 'button' }, 'Retry');

  readonly #host: HTMLElement;
  readonly #faults: { [cause in Cause]?: Error } = {};
  #shown: Error | undefined;
  #wording: Wording = (fault) => [fault.message];

  constructor(host: HTMLElement, retry: () => void) {
    this.#host = host;
    this.retry.addEventListener('click', retry);
  }

  faultIn(cause: Cause): Error | undefined {
    return this.#faults[cause];
  }

  /** Takes note of a cause's fault, or that it has none. */
  set(cause: Cause, fault: Error | undefined): void {
    this.#faults[cause] = fault;
    const first = CAUSES.map((one) => this.#faults[one]).find(Boolean);
    if (first === this.#shown) return;
    this.#shown = first;
    this.element.replaceChildren(...(first ? this.#wording(first) : []));
    if (first && first === this.#faults.loading) this.element.append(' ', this.retry);
  }

  /** Shows a new fault, and tells the page. */
  refuse(cause: Cause, fault: Error): void {
    this.set(cause, fault);
    this.#host.dispatchEvent(
      new CustomEvent('figureerror', { detail: fault, bubbles: true, composed: true }),
    );
  }

  /** It speaks English until the runtime has brought the figure's language. */
  reword(wording: Wording): void {
    this.#wording = wording;
    this.element.removeAttribute('lang');
  }
}

import { breathe } from './platform.ts';

/** Work that may be put down at each `yield`, and that comes to one every few milliseconds. */
export type Sliced<Outcome = void> = Generator<void, Outcome>;

/** Does it all at once. */
export function finish<Outcome>(work: Sliced<Outcome>): Outcome {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/** Does it with a breath at each pause. */
export async function unhurried<Outcome>(work: Sliced<Outcome>): Promise<Outcome> {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
    await breathe();
  }
}

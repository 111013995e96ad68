// All of the element that waits until a figure is near.
import { Director } from './director.ts';
import { interpreterOf } from './interpreter.ts';
import type { ShadowTree } from './shadow-tree.ts';
import { Studio } from './studio.ts';
import type { WorkQueue } from './work-queue.ts';

export class Runtime {
  /** The first script reaches it through here, so as to stay small. */
  readonly interpreterOf = interpreterOf;
  readonly studio = new Studio();

  /** Fetches what an element needs. It waits for both, since a failure is told in the language. */
  async load(subject: string | undefined, host: HTMLElement, tree: ShadowTree): Promise<void> {
    const coming = [this.studio.load(subject), interpreterOf(host).load(tree)];
    await Promise.allSettled(coming);
    for (const one of coming) await one;
  }

  director(host: HTMLElement, tree: ShadowTree, queue: WorkQueue): Director {
    return new Director(this.studio, host, tree, queue);
  }
}

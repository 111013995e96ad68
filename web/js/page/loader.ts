// Fetches the runtime, a subject's module and a catalogue, once for the page. A failure is not kept:
// the next figure tries again.

import { importer } from '../core/importer.ts';
import type { Runtime } from './runtime.ts';
import type { ShadowTree } from './shadow-tree.ts';

const importScript = importer(() => import('./runtime.ts'));
let runtime: Runtime | undefined;

/** The runtime, if it has that subject or, when none is named, any. */
export function loadedRuntime(subject?: string): Runtime | undefined {
  return runtime?.studio.engineFor(subject) && runtime;
}

export async function load(
  subject: string | undefined,
  host: HTMLElement,
  tree: ShadowTree,
): Promise<void> {
  const { Runtime } = await importScript();
  runtime ??= new Runtime();
  await runtime.load(subject, host, tree);
}

// Fetches the runtime and a subject's module, once for the page. A failure is not kept: the next
// figure tries again.
import { importer } from '../core/importer.ts';
import type { Runtime } from './runtime.ts';

const importScript = importer(() => import('./runtime.ts'));
let runtime: Runtime | undefined;

/** Each is called when a subject has come, whoever asked for it. */
export const onLoaded = new Set<() => void>();

/** The runtime, if it has that subject or, when none is named, any. */
export function loadedRuntime(subject?: string): Runtime | undefined {
  return runtime?.engineFor(subject) && runtime;
}

export async function load(subject?: string): Promise<void> {
  const { Runtime } = await importScript();
  runtime ??= new Runtime();
  const isNew = await runtime.load(subject);
  if (isNew) for (const listener of [...onLoaded]) listener();
}

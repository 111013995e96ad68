// Fetches the runtime, once for the page. A failure is not kept: the next figure tries again.
import type { Runtime } from './runtime.ts';

type Script = typeof import('./runtime.ts');

let runtime: Runtime | undefined;
let loading: Promise<Runtime> | undefined;
let script: Script | undefined;
/** Chrome remembers an import that failed, so the script is asked for again under a new address. */
let nextAddress: URL | undefined;

/** Each is called when the runtime has come, whoever asked for it. */
export const onLoaded = new Set<() => void>();

export function loadedRuntime(): Runtime | undefined {
  return runtime;
}

async function importScript(): Promise<Script> {
  try {
    return await (nextAddress ? import(nextAddress.href) : import('./runtime.ts'));
  } catch (cause) {
    // The build names the file, and only the browser's message says what it chose.
    const [address] = /https?:\S+\.js\S*$/.exec((cause as Error).message) ?? [];
    nextAddress = address ? new URL(address) : undefined;
    nextAddress?.searchParams.set('retry', String(Date.now()));
    throw new Error(`Halftwist could not load its script. ${(cause as Error).message}`, { cause });
  }
}

export function load(): Promise<Runtime> {
  loading ??= (async () => {
    script ??= await importScript();
    runtime = await script.loadRuntime();
    for (const listener of [...onLoaded]) listener();
    return runtime;
  })().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

/** Imports a script once. A failure is not kept: the next call tries again. */
export function importer<Script>(first: () => Promise<Script>): () => Promise<Script> {
  let script: Promise<Script> | undefined;
  /** Chrome remembers an import that failed, so the script is asked for again under a new address. */
  let nextAddress: URL | undefined;

  const fail = (cause: Error) => {
    script = undefined;
    // The build names the file, and only the browser's message says what it chose.
    const [address] = /https?:\S+\.js\S*$/.exec(cause.message) ?? [];
    nextAddress = address ? new URL(address) : undefined;
    nextAddress?.searchParams.set('retry', String(Date.now()));
    throw new Error(`Halftwist could not load its script. ${cause.message}`, { cause });
  };
  return () => {
    script ??= (nextAddress ? import(nextAddress.href) : first()).catch(fail);
    return script;
  };
}

// Runs slices of tasks for the page or for Node, on the wasm that it is sent. It answers the wasm
// and each slice with one message, in order.
import { type Glue, instantiate, type Module } from './core/module.ts';
import { node } from './core/platform.ts';
import { type FromWorker, Lanes, type ToWorker } from './core/tasks.ts';

/** Long enough that messages cost nothing, and short enough that Stop feels immediate. */
const SLICE_MILLISECONDS = 80;

export function serveSlices(glue: Glue): void {
  const port = (node?.getBuiltinModule('node:worker_threads').parentPort ??
    globalThis) as unknown as MessagePort;
  const lanes = new Lanes();
  let module: Module;

  async function answer(message: ToWorker): Promise<FromWorker | undefined> {
    if ('close' in message) return void lanes.close(module, message.close);
    if ('slice' in message)
      return { update: lanes.advance(module, message.slice, SLICE_MILLISECONDS) };
    module = await instantiate(glue, message.code);
    return {};
  }

  port.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    const reply = await answer(data).catch((fault) => ({ fault: String(fault) }));
    if (reply) port.postMessage(reply);
  };
}

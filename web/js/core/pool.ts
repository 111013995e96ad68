// The workers that a subject's figures share, and their stand-in where a page forbids them.
import type { Files } from 'halftwist:files';
import type { Engine } from './engine.ts';
import { instantiate, type Module } from './module.ts';
import { breathe, node } from './platform.ts';
import type { Update } from './shapes.ts';
import { type FromWorker, Lanes, type Slice, type TaskHost, type ToWorker } from './tasks.ts';

const LOCAL_SLICE_MILLISECONDS = 8;
/** A wasm memory never shrinks, so a host that has had no lanes for this long is let go. */
const IDLE_MILLISECONDS = 3000;

interface Thread {
  postMessage(message: ToWorker): void;
  terminate(): unknown;
  ref?(): void;
  unref?(): void;
}

function spawn(files: Files, onMessage: (message: FromWorker) => void): Thread {
  const onError = () => onMessage({ fault: 'the worker stopped' });
  if (node) {
    const { Worker: NodeWorker } = node.getBuiltinModule('node:worker_threads');
    const thread = new NodeWorker(files.worker(), { execArgv: [] });
    return thread.on('message', onMessage).on('error', onError);
  }
  const worker = browserWorker(files);
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = (event) => {
    event.preventDefault();
    onError();
  };
  return worker;
}

function browserWorker(files: Files): Worker {
  const url = files.worker();
  // Vite's build inlines so small a file, whose imports then lead nowhere, but bundles the worker too.
  if (url.origin === location.origin || url.protocol === 'data:') return files.startWorker();
  // A worker must come from the page's own origin, but may import from another.
  const stub = new Blob([`import ${JSON.stringify(url)}`], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(stub), { type: 'module' });
}

/** Counts a host's lanes, and retires it when it has been idle. */
abstract class PooledHost implements TaskHost {
  retired = false;
  readonly #lanes = new Set<number>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  protected abstract work(slice: Slice): Promise<Update>;
  protected abstract forget(lane: number): void;

  retire(): void {
    this.retired = true;
  }

  /** Keeps the host for a lane that has yet to send a slice. */
  reserve(lane: number): void {
    clearTimeout(this.#timer);
    this.#lanes.add(lane);
  }

  async advance(slice: Slice): Promise<Update> {
    try {
      if (this.retired) throw new Error('another figure’s work ended it');
      return await this.work(slice);
    } catch (cause) {
      this.retire();
      throw new Error('The computation ran out of memory or met a fault.', { cause });
    }
  }

  close(lane: number): void {
    if (!this.retired) this.forget(lane);
    if (!this.#lanes.delete(lane) || this.#lanes.size > 0) return;
    this.#timer = setTimeout(() => this.retire(), IDLE_MILLISECONDS);
    this.#timer.unref?.();
  }
}

/** Works on this thread in short slices, in an instance of its own. */
class LocalHost extends PooledHost {
  readonly #module: Promise<Module>;
  readonly #lanes = new Lanes();

  constructor(engine: Engine) {
    super();
    this.#module = instantiate(engine.glue, engine.code);
  }

  protected async work(slice: Slice): Promise<Update> {
    await breathe();
    return this.#lanes.advance(await this.#module, slice, LOCAL_SLICE_MILLISECONDS);
  }

  protected forget(lane: number): void {
    // After any slice that is already on its way.
    void breathe().then(async () => this.#lanes.close(await this.#module, lane));
  }
}

class WorkerHost extends PooledHost {
  readonly started: Promise<unknown>;
  readonly #thread: Thread;
  readonly #waiting: ((reply: FromWorker) => void)[] = [];

  constructor(engine: Engine) {
    super();
    this.#thread = spawn(engine.files, (reply) => this.#receive(reply));
    this.started = this.#ask({ code: engine.code });
  }

  override retire(): void {
    super.retire();
    this.#thread.terminate();
  }

  protected async work(slice: Slice): Promise<Update> {
    return (await this.#ask({ slice })) as Update;
  }

  protected forget(lane: number): void {
    this.#thread.postMessage({ close: lane });
  }

  #ask(message: ToWorker): Promise<Update | undefined> {
    return new Promise((resolve, reject) => {
      this.#waiting.push(({ update, fault }) =>
        fault ? reject(new Error(fault)) : resolve(update),
      );
      this.#thread.ref?.();
      this.#thread.postMessage(message);
    });
  }

  #receive(reply: FromWorker): void {
    for (const settle of this.#waiting.splice(0, reply.fault ? Infinity : 1)) settle(reply);
    // An idle worker must not keep Node from ending.
    if (this.#waiting.length === 0) this.#thread.unref?.();
  }
}

const pools = new Map<Engine, { workers: WorkerHost[]; local?: LocalHost }>();
let workersForbidden = false;

/** The host for a job's lane: the worker at `index`, or this thread if that is undefined or forbidden. */
export async function hostFor(engine: Engine, lane: number, index?: number): Promise<TaskHost> {
  const pool = pools.get(engine) ?? { workers: [] };
  pools.set(engine, pool);
  const { workers } = pool;
  if (index !== undefined && !workersForbidden) {
    try {
      if (workers[index]?.retired !== false) workers[index] = new WorkerHost(engine);
      const worker = workers[index];
      worker.reserve(lane);
      await worker.started;
      return worker;
    } catch {
      workersForbidden = true;
      workers[index]?.retire();
    }
  }
  if (pool.local?.retired !== false) pool.local = new LocalHost(engine);
  pool.local.reserve(lane);
  return pool.local;
}

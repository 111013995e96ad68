import type { Session } from './session.ts';
import { Lanes } from './tasks.ts';

/** Works at a job on this thread, without a pause, for someone who cannot wait for the workers. */
export function headStart(session: Session, milliseconds: number): void {
  const lanes = new Lanes();
  const { link } = session;
  const deadline = performance.now() + milliseconds;
  session.call((module, handle) => module.releaseTasks(handle));
  for (let left = milliseconds; left > 0 && !session.job.finished; ) {
    const task = session.call((module, handle) => module.claimTask(handle));
    if (task < 0) break;
    for (let finished = false; !finished && left > 0; left = deadline - performance.now()) {
      const update = session.call((module) => lanes.advance(module, { lane: 0, link, task }, left));
      session.call((module, handle) => module.absorb(handle, task, update));
      finished = update.finished;
    }
  }
  session.call((module) => lanes.close(module, 0));
  session.runner.reset();
}

import type { Session } from '../core/session.ts';
import type { Attributes, Snapshot } from './markup.ts';

/**
 * The link holds what a computation has found. A tag spells out the parameters instead, and `run`
 * finds the same again. Only a link can tell where a computation was stopped.
 */
export function snapshot(session: Session, options: Attributes): Snapshot {
  const { figure, title, step } = session.state;
  const { link, job } = session;
  const wasAskedFor = job.tasks > 0 && job.share > 0 && !job.eager;
  const params = wasAskedFor && !job.finished ? { link } : session.params;
  const run: Attributes = wasAskedFor && job.finished ? { run: true } : {};
  return { figure, title, params, step, link, options: { ...options, ...run } };
}

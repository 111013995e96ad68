import type { Session } from '../core/session.ts';
import type { Attributes, Look, Snapshot } from './markup.ts';

/**
 * The link holds what a computation has found. A tag spells out the parameters instead, and `run`
 * finds the same again. Only a link can tell where a computation was stopped.
 */
export function snapshot(session: Session, look: Look): Snapshot {
  const { figure, title, step } = session.state;
  const { link, job, language } = session;
  const wasAskedFor = job.tasks > 0 && job.share > 0 && !job.eager;
  const { only, hide, ...others } = session.params;
  const spelt = { ...others, ...(only && { only }), ...(hide && { hide }) };
  const params = wasAskedFor && !job.finished ? { link } : spelt;
  const run: Attributes = wasAskedFor && job.finished ? { run: true } : {};
  return {
    figure,
    title,
    language,
    params,
    step,
    link,
    parts: { only, hide },
    ...look,
    options: { ...look.options, ...run },
  };
}

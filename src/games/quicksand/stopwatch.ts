import { recall, remember } from '../../platform/tab-memory';
import type { CrossingRecord } from './rules/record';

/** A record has the time as of its last move. This tab keeps the seconds since, across a reload too. */
export function secondsOn({ id, seconds, result }: CrossingRecord, kept = recall('stopwatch')): number {
  const [timed, counted] = kept.split(' ');
  return timed === id && !result ? Math.max(seconds, Number(counted) || 0) : seconds;
}

export function tick(record: CrossingRecord): void {
  if (!document.hidden) remember('stopwatch', `${record.id} ${secondsOn(record) + 1}`);
}

import { recall, remember } from '../../platform/tab-memory';
import type { CrossingRecord } from './rules/record';

/** A daily is not stored until its first move, so until then a reload gives it a new id. */
function subjectOf({ id, puzzle, moves, practice }: CrossingRecord): string {
  return moves === '' && !practice ? puzzle : id;
}

/** A record has the time as of its last move. This tab keeps the seconds since, across a reload too. */
export function secondsOn(record: CrossingRecord, kept = recall('stopwatch')): number {
  const { seconds, result } = record;
  const [timed, counted] = kept.split(' ');
  return timed === subjectOf(record) && !result ? Math.max(seconds, Number(counted) || 0) : seconds;
}

export function tick(record: CrossingRecord): void {
  if (!document.hidden) remember('stopwatch', `${subjectOf(record)} ${secondsOn(record) + 1}`);
}

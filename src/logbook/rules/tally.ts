import type { Day } from '../../core/days';
import type { Filing, GameRecord } from './kind';

export type Tally = Partial<Record<string, number>>;

/** A try is stored as one count, which is the thing tried and then its own counts, with this between. */
export const WITHIN_A_TRY = '|';

export function countsOf({ stage, counts = [], tryAt }: Filing): string[] | undefined {
  if (stage !== 'done') return undefined;
  return ['finished', ...counts, ...(tryAt ? [[tryAt.thing, ...tryAt.counts].join(WITHIN_A_TRY)] : [])];
}

export function addCounts(tally: Tally, counts: readonly string[] = [], each = 1): void {
  for (const name of counts) if (!(tally[name] = (tally[name] ?? 0) + each)) delete tally[name];
}

export function addGame(tally: Tally, filing: Filing, { playedAt }: GameRecord): void {
  addCounts(tally, countsOf(filing));
  for (const name of filing.earliest ?? []) tally[name] = Math.min(tally[name] ?? Infinity, playedAt);
}

/** The tally's name for a day's scored try. */
export function dayCount(day: Day, won: boolean): string {
  return `${won ? 'won' : 'lost'} ${day}`;
}

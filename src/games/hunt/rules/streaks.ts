import { addDays, type Day } from '../../../core/days';
import type { FinishedHunt } from './record';

/** Runs of dailies won on consecutive days. The current run survives until today's is lost or today is over. */
export function dailyStreaks(
  oldestFirst: readonly FinishedHunt[],
  today: Day,
): { current: number; best: number } {
  const won = new Map<Day, boolean>();
  for (const { mode, day, outcome } of oldestFirst) {
    // Two devices can each bring a try at one day; the first counts.
    if (mode === 'daily' && day && !won.has(day)) won.set(day, outcome === 'won');
  }
  const runs = new Map<Day, number>();
  for (const day of [...won.keys()].toSorted())
    runs.set(day, won.get(day) ? (runs.get(addDays(day, -1)) ?? 0) + 1 : 0);
  return {
    current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    best: Math.max(0, ...runs.values()),
  };
}

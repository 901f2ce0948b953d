import { addDays, type Day } from '../../core/days';
import type { Tally } from './tally';

export function daysIn(tallies: Tally[], outcome: 'won' | 'lost'): Set<Day> {
  const counted = tallies.flatMap((tally) => Object.keys(tally).filter((name) => tally[name]));
  return new Set(
    counted.flatMap((name) => (name.startsWith(`${outcome} `) ? [name.slice(outcome.length + 1)] : [])),
  );
}

/**
 * Runs of dailies won on consecutive days. The current run survives until today's is lost or today is over.
 * Two devices can each bring a scored try at one day. Then a win counts, so that no import cuts a streak.
 */
export function dailyStreaks(tallies: Tally[], today: Day): { current: number; best: number } {
  const runs = new Map<Day, number>();
  for (const day of [...daysIn(tallies, 'won')].toSorted())
    runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  const untilToday = daysIn(tallies, 'lost').has(today) ? 0 : (runs.get(addDays(today, -1)) ?? 0);
  return { current: runs.get(today) ?? untilToday, best: Math.max(0, ...runs.values()) };
}

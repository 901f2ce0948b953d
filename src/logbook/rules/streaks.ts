import { addDays, type Day } from '../../core/days';
import type { Tally } from './tally';

export function daysIn(tallies: Tally[], outcome: 'won' | 'lost'): Set<Day> {
  const counted = tallies.flatMap((tally) => Object.keys(tally).filter((name) => tally[name]));
  return new Set(
    counted.flatMap((name) => (name.startsWith(`${outcome} `) ? [name.slice(outcome.length + 1)] : [])),
  );
}

/** Runs of consecutive days. The current run survives until today is over. */
export function streaksOf(days: Iterable<Day>, today: Day): { current: number; best: number } {
  const runs = new Map<Day, number>();
  for (const day of [...days].toSorted()) runs.set(day, (runs.get(addDays(day, -1)) ?? 0) + 1);
  return {
    current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    best: Math.max(0, ...runs.values()),
  };
}

/**
 * Of dailies won, where losing today's ends the current run.
 * Two devices can each bring a scored try at one day. Then a win counts, so that no import cuts a streak.
 */
export function dailyStreaks(tallies: Tally[], today: Day): { current: number; best: number } {
  const won = daysIn(tallies, 'won');
  const streaks = streaksOf(won, today);
  return daysIn(tallies, 'lost').has(today) && !won.has(today) ? { ...streaks, current: 0 } : streaks;
}

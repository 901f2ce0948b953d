import { useToday } from '../../platform/today';
import { logbook } from '../logbook';
import type { Tally } from '../rules/merge';
import { dailyStreaks } from '../rules/streaks';
import { useLogbook } from './useLogbook';

/** The daily has been more than one game, and a streak runs on from one to the next. */
export function useDailyTallies(): Tally[] | undefined {
  return useLogbook(null, async () => Object.values(await logbook.tallies()));
}

export function useStreaks(): { current: number; best: number } | undefined {
  const [today, tallies] = [useToday(), useDailyTallies()];
  return tallies && dailyStreaks(tallies, today);
}

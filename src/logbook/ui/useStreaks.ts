import { useToday } from '../../platform/today';
import { dailyStreaks } from '../rules/streaks';
import type { Tally } from '../rules/tally';
import { readTallies } from '../tallies';
import { useLogbook } from './useLogbook';

/** The daily has been more than one game, and a streak runs on from one to the next. */
export function useDailyTallies(): Tally[] | undefined {
  return useLogbook(null, readTallies);
}

export function useStreaks(): { current: number; best: number } | undefined {
  const [today, tallies] = [useToday(), useDailyTallies()];
  return tallies && dailyStreaks(tallies, today);
}

import { addDays, type Day, localDay } from '../../core/days';
import { beganAt } from '../../core/fields';
import { freshId } from '../../platform/entropy';
import { askNavigator } from './navigator-client';
import { makeIsland } from './rules/notation';
import type { HuntRecord } from './rules/record';
import { dailySlot, finishedHunts, guestSlot } from './saves';
import { createHuntStore } from './store';

export const useDailyHunt = createHuntStore(dailySlot);

/** A shared map or a past day, kept apart from both the ordinary hunt and the daily. */
export const useGuestHunt = createHuntStore(guestSlot);

export async function islandOf(day: Day): Promise<string> {
  return makeIsland(await askNavigator((navigator) => navigator.daily(day)));
}

/** The day's one scored try, if it has been played to the end. */
function finishedDaily(day: Day): HuntRecord | undefined {
  // Its id says when it began, give or take a change of time zone.
  const [from, to] = [addDays(day, -2), addDays(day, 2)];
  const record = finishedHunts
    .ids()
    .filter((id) => {
      const began = localDay(beganAt(id));
      return began >= from && began <= to;
    })
    .flatMap((id) => finishedHunts.get(id) ?? [])
    .find((finished) => finished.mode === 'daily' && finished.day === day);
  return record && { id: record.id, island: record.island, moves: record.moves, mode: 'daily', day };
}

export async function dailyRecord(day: Day): Promise<HuntRecord> {
  return finishedDaily(day) ?? { id: freshId(), island: await islandOf(day), moves: '', mode: 'daily', day };
}

import { replaceAddress } from '../../../platform/address';
import { useToday } from '../../../platform/today';
import { useAnswer } from '../../../ui/useAnswer';
import { THE_SHAFT } from '../rules/record';
import { startDaily, useLayers } from '../store';

/** Goes on with a paused run down that day's shaft, or else starts one down today's. */
export function DailyShaft({ day }: { day: string }): null {
  const today = useToday();
  useAnswer(day, async (signal) => {
    await useLayers.getState().open(THE_SHAFT);
    if (signal.aborted) return;
    const record = useLayers.getState().game?.record;
    if (record?.day !== day || record.ending) startDaily(today);
    replaceAddress('/layers');
  });
  return null;
}

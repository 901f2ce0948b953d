import { useEffect, useEffectEvent } from 'react';
import { useGame } from '../../../logbook/ui/useGame';
import { replaceAddress } from '../../../platform/address';
import { useToday } from '../../../platform/today';
import { THE_SHAFT } from '../rules/record';
import { startDaily, useLayers } from '../store';

/** Goes on with a paused run down that day's shaft, or else starts one down today's. */
export function DailyShaft({ day }: { day: string }): null {
  const game = useGame(useLayers, THE_SHAFT);
  const today = useToday();
  const enter = useEffectEvent(() => {
    if (game?.record.day !== day || game.record.ending) startDaily(today);
    replaceAddress('/layers');
  });
  const isRead = game !== undefined;
  useEffect(() => {
    if (isRead) enter();
  }, [isRead]);
  return null;
}

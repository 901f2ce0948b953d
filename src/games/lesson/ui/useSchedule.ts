import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { readLog } from '../../../questions/log';
import { type Schedule, scheduleFrom } from '../../../questions/python/schedule';

export function useSchedule(): Schedule | undefined {
  const today = useToday();
  return useLogbook(today, async () => scheduleFrom(await readLog(), today));
}

import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { type Schedule } from '../../../questions/python/schedule';
import { readPythonSchedule } from '../../../questions/scheduling';

export function useSchedule(): Schedule | undefined {
  const today = useToday();
  return useLogbook(today, (reader) => readPythonSchedule(reader, today));
}

import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { readToday, type Today } from '../course';

export function useCourse(): Today | undefined {
  const today = useToday();
  return useLogbook(today, (reader) => readToday(reader, today));
}

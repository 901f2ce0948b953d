import type { Day } from '../../../core/days';
import type { Reader } from '../../../logbook/reader';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';

/** A query of the logbook that is run again at midnight too. */
export function useDaily<T>(query: (reader: Reader, today: Day) => Promise<T>): T | undefined {
  const today = useToday();
  return useLogbook(today, (reader) => query(reader, today));
}

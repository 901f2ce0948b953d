import { logbook } from '../../../logbook/logbook';
import { isUnused } from '../../../logbook/people';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { useAnswer } from '../../../ui/useAnswer';
import { firstOutlook, type Outlook } from '../outlook';

/** Reading a logbook takes the schedule, the bank and every form of question. A newcomer need not wait for those. */
export function useOutlook(): Outlook | undefined {
  const today = useToday();
  const first = useAnswer(logbook, async () => ((await isUnused(logbook)) ? firstOutlook() : undefined));
  const reading = useAnswer(logbook, () => import('../way-on'));
  return useLogbook(reading && today, async (reader) => reading?.readOutlook(reader, today)) ?? first;
}

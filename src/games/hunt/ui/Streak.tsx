import type { ReactElement } from 'react';
import { logbook } from '../../../logbook/logbook';
import { dailyStreaks } from '../../../logbook/rules/streaks';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { useToday } from '../../../platform/today';
import { HUNTS } from '../rules/record';

export function Streak(): ReactElement | null {
  const today = useToday();
  const tally = useLogbook(null, () => logbook.tally(HUNTS));
  return tally ? <p className="text-accent">{`Streak: ${dailyStreaks([tally], today).current}`}</p> : null;
}

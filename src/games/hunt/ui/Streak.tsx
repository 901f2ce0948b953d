import type { ReactElement } from 'react';
import { useStreaks } from '../../../logbook/ui/useStreaks';

export function Streak(): ReactElement | null {
  const streaks = useStreaks();
  return streaks ? <p className="text-accent">{`Streak: ${streaks.current}`}</p> : null;
}

import { type ReactElement, useSyncExternalStore } from 'react';
import { type Day, daysBetween } from '../../../core/days';
import { useToday, watchClock } from '../../../platform/today';

function minutesToMidnight(): number {
  const now = new Date();
  return Math.ceil(
    (new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime()) / 60_000,
  );
}

/** The time until the next daily, or the way to it if this one's day is past. */
export function NextDaily({ day }: { day: Day }): ReactElement {
  const minutes = useSyncExternalStore(watchClock, minutesToMidnight);
  const today = useToday();
  if (day < today) {
    return (
      <a href={`#/daily?date=${today}`} className="inline-flex min-h-11 items-center text-accent underline">
        Today’s daily is ready
      </a>
    );
  }
  const wait = minutes + 24 * 60 * daysBetween(today, day);
  return <span>{`Next daily in ${wait >= 60 ? `${Math.floor(wait / 60)} h ` : ''}${wait % 60} min`}</span>;
}

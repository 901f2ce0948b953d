import type { ReactElement } from 'react';
import { type Day, describeDay } from '../core/days';

export function DayLabel({ day }: { day: Day }): ReactElement {
  return <time dateTime={day}>{describeDay(day)}</time>;
}

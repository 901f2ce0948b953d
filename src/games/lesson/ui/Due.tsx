import type { ReactNode } from 'react';
import type { Day } from '../../../core/days';
import { useToday } from '../../../platform/today';
import { describeDue } from '../rules/cover';

export function Due({ due }: { due?: Day }): ReactNode {
  const today = useToday();
  return (
    due && (
      <p className={`font-serif font-bold ${due <= today ? 'text-accent' : ''}`}>{describeDue(due, today)}</p>
    )
  );
}

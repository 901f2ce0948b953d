import type { ReactElement, ReactNode } from 'react';
import { Button } from '../../../ui/Button';
import { firstTap } from '../../../ui/first-tap';
import type { Assignment, KeptCode } from '../../rules/assignment';
import type { ProgramMark } from '../../rules/entrants';
import { changeMark } from '../../store';
import { Sign } from './Sign';

interface Props {
  work: Assignment;
  kept: KeptCode;
  place: number;
  /** Such as “question 2”. */
  name: string;
  mark: Omit<ProgramMark, 'checks'>;
  children: ReactNode;
}

/** One pupil's mark for one thing, which the teacher can change. */
export function MarkRow({
  work,
  kept,
  place,
  name,
  mark: { outcome, isChanged },
  children,
}: Props): ReactElement {
  const isRight = outcome === 'right';
  const action = isChanged ? 'Undo' : isRight ? 'Mark wrong' : 'Mark right';
  return (
    <div className="flex flex-wrap items-center justify-end gap-x-2 py-1">
      <Sign outcome={outcome} />
      <div className="min-w-0 grow basis-28 leading-snug wrap-anywhere">{children}</div>
      <Button
        className="w-26 px-1 text-sm"
        aria-label={`${action}: ${name}`}
        onClick={firstTap(() => changeMark(work.id, kept, place, isChanged ? null : !isRight))}
      >
        {action}
      </Button>
    </div>
  );
}

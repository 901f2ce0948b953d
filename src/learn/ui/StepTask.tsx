import { type ReactElement, use } from 'react';
import { localDay } from '../../core/days';
import type { Step } from '../course/chapter';
import type { SetStep } from '../course/setting';
import { solvedOn } from '../programs/program';
import { briefingFor } from './Brief';
import type { Help } from './HintsDialog';
import { Files } from './Listing';
import { Task } from './Task';
import type { Kept } from './useKept';
import { OtherWay } from './way';

export function noteSolved(marks: Kept, step: Step): void {
  const { solvings = [], hints = 0 } = marks.program ?? {};
  if (solvings.length === 0) marks.note(solvedOn(localDay(new Date()), step.do, hints > 0));
}

export function StepTask({ set, marks, help }: { set: SetStep; marks: Kept; help?: Help }): ReactElement {
  const way = use(OtherWay);
  return (
    <Task
      {...briefingFor(set, Boolean(marks.program?.solvings[0]))}
      {...(way && { place: way.place, share: way.share })}
      step={set.step.id}
      help={help}
      kept={marks}
    >
      <Files files={set.step.files} />
    </Task>
  );
}

import { type ReactElement, use } from 'react';
import { localDay } from '../../core/days';
import { addressOfChapter } from '../addresses';
import type { Step } from '../course/chapter';
import type { SetStep } from '../course/setting';
import { solvedOn } from '../programs/program';
import type { Help } from './HintsDialog';
import { Files } from './Listing';
import { Task } from './Task';
import type { Kept } from './useKept';
import { OtherWay } from './way';

const VERBS = { change: 'Change it.', order: 'Put it in order.', mend: 'Mend it.', write: 'Write it.' };

export function noteSolved(marks: Kept, step: Step): void {
  const { solvings = [], hints = 0 } = marks.program ?? {};
  if (solvings.length === 0) marks.note(solvedOn(localDay(new Date()), step.do, hints > 0));
}

export function StepTask({ set, marks, help }: { set: SetStep; marks: Kept; help?: Help }): ReactElement {
  const { chapter, step, place, round } = set;
  const count = chapter.step.length;
  const way = use(OtherWay);
  return (
    <Task
      title={step.title}
      place={
        round > 0
          ? { name: 'Review', address: '/learn' }
          : { name: `${chapter.title}, ${place + 1} of ${count}`, address: addressOfChapter(chapter.id) }
      }
      share={round > 0 ? undefined : (place + Math.sign(marks.program?.solvings.length ?? 0)) / count}
      {...(way && { place: way.place, share: way.share })}
      step={step.id}
      text={step.text}
      task={step.do === 'predict' ? undefined : [VERBS[step.do], step.task]}
      help={help}
      kept={marks}
    >
      <Files files={step.files} />
    </Task>
  );
}

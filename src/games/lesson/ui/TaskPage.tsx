// One of a homework's tasks, on the course's own screen.
import { type ReactElement, type ReactNode, useEffect, useMemo } from 'react';
import type { OwnExercise } from '../../../classroom/rules/task';
import type { Work } from '../../../classroom/rules/work';
import { asStep } from '../../../classroom/tasks';
import type { Writing as WritingStep } from '../../../learn/course/chapter';
import type { SetStep } from '../../../learn/course/setting';
import { EXERCISES } from '../../../learn/programs/program';
import { sandbox } from '../../../learn/sandbox';
import { Onward } from '../../../learn/ui/Onward';
import { StepTask } from '../../../learn/ui/StepTask';
import { Unjudged } from '../../../learn/ui/Unjudged';
import { useKept } from '../../../learn/ui/useKept';
import { OtherWay, type Way } from '../../../learn/ui/way';
import { Writing } from '../../../learn/ui/Writing';
import { Reader } from '../../../logbook/reader';
import { useAnswer } from '../../../ui/useAnswer';
import { isDone, readStanding, type Standing } from '../homework-standing';
import { type Homework, idForTask } from '../rules/homework';
import { homeworkAddress } from '../rules/record';
import { StepPage } from './StepPage';

const KEPT_BACK = {
  text: 'Your teacher has kept some inputs back, so make it work for any that the task allows.',
  why: 'Your teacher will try it on other inputs too.',
};

/** As a chapter of one step. */
function setAlone(exercise: OwnExercise): SetStep<WritingStep> {
  const step = { ...asStep(exercise), ...(exercise.hasMoreTrials && KEPT_BACK) };
  const chapter = { id: step.id, title: step.title, subject: '', introduces: [], ending: '', step: [step] };
  return { chapter, step, place: 0, round: 0, before: '' };
}

function OwnTask({ id, exercise }: { id: string; exercise: OwnExercise }): ReactNode {
  useEffect(() => void sandbox.wake().catch(() => undefined), []);
  const set = useMemo(() => setAlone(exercise), [exercise]);
  const kept = useKept(EXERCISES, id, { title: exercise.title, code: exercise.start });
  if (!kept) return null;
  if (exercise.trials.length > 0) return <Writing set={set} kept={kept} marks={kept} />;
  return (
    <Unjudged
      kept={kept}
      start={exercise.start}
      heading={<StepTask set={set} marks={kept} help={exercise} />}
      onward={(buttons) => (
        <Onward set={set} program={kept}>
          {buttons}
        </Onward>
      )}
    />
  );
}

function wayFrom({ id, title }: Homework, { programs }: Standing, place: number): Way {
  const next = programs.findIndex((task, later) => later > place && !isDone(task));
  return {
    place: { name: `${title}, ${place + 1} of ${programs.length}`, address: homeworkAddress(id) },
    share: programs.filter(isDone).length / programs.length,
    next:
      next < 0
        ? { label: 'Back to the homework', address: homeworkAddress(id) }
        : { label: 'Next', address: homeworkAddress(id, next) },
  };
}

interface Props {
  homework: Homework<Work>;
  place: number;
}

export default function TaskPage({ homework, place }: Props): ReactElement | undefined {
  const way = useAnswer(place, async () =>
    wayFrom(homework, await readStanding(new Reader(), homework), place),
  );
  const task = homework.work.tasks![place]!;
  return (
    way && (
      <OtherWay value={way}>
        {'step' in task ? (
          <StepPage id={task.step} round={0} />
        ) : (
          <OwnTask id={idForTask(homework, place)} exercise={task} />
        )}
      </OtherWay>
    )
  );
}

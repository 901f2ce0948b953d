import { useMemo } from 'react';
import { useAnswer } from '../../../ui/useAnswer';
import type { Assignment } from '../../rules/assignment';
import type { Entrant } from '../../rules/entrants';
import type { Marked } from '../../rules/feedback';
import type { Marker } from '../../rules/marks';
import { makeReport } from '../../rules/report';
import { fetchExerciseOf, titleOfTask } from '../../tasks';

/** The marks are there at once. The exercises follow, once a code has come, and if their chapters can be had. */
export function useMarked(work: Assignment, markers: Marker[], entrants: Entrant[]): Marked {
  const report = useMemo(() => makeReport(work, markers, entrants), [work, markers, entrants]);
  const { tasks = [] } = work;
  const exercises = useAnswer(report.pupils > 0 && tasks.length > 0 ? work.id : null, () =>
    Promise.all(tasks.map((task) => fetchExerciseOf(task).catch(() => undefined))),
  );
  return { work, report, titles: tasks.map(titleOfTask), exercises: exercises ?? [] };
}

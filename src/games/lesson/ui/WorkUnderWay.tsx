// A pupil's screens, past the cover.
import { type ReactElement, useEffect } from 'react';
import { isPointedAt } from '../../../logbook/runner';
import { deferred } from '../../../ui/deferred';
import { LESSONS } from '../rules/record';
import { FromFile } from './FromFile';
import LessonTable from './LessonTable';
import { Removed } from './RemoveWork';

const HomeworkPage = deferred(() => import('./HomeworkPage'));

export default function WorkUnderWay({ query, problem }: { query?: string; problem?: string }): ReactElement {
  // A code must not wait on a connection that may have gone by the end.
  useEffect(() => void import('./HandIn').catch(() => undefined), []);
  const fields = new URLSearchParams(query);
  const homework = fields.get('h');
  const missing = <FromFile problem={problem} />;
  // Back can lead here from another pupil's turn, so it shows only what this tab has asked for.
  if (fields.has('lesson')) return isPointedAt(LESSONS, 'work') ? <LessonTable place="work" /> : missing;
  if (homework !== null)
    return <HomeworkPage key={homework} id={homework} at={Number(fields.get('at')) - 1} missing={missing} />;
  return fields.has('removed') ? <Removed isAll={fields.get('removed') === 'all'} /> : missing;
}

import type { ReactElement } from 'react';
import { wholePacked } from '../../../classroom/opening';
import { findPackedWork, openEnvelope } from '../../../classroom/rules/envelope';
import { isProblem } from '../../../core/result';
import { deferred } from '../../../ui/deferred';
import { useAnswer } from '../../../ui/useAnswer';
import { coverNoteOf } from '../rules/cover';
import { PupilWelcome } from './PupilWelcome';

const WorkUnderWay = deferred(() => import('./WorkUnderWay'));

/** The questions are read, and the island fetched, while the name is typed. */
function FromLink({ packed, isTrial }: { packed: string; isTrial: boolean }): ReactElement | null {
  const note = useAnswer(packed, async () => {
    const contents = await openEnvelope(packed, 'pupil');
    return isProblem(contents) ? contents : coverNoteOf(contents);
  });
  const welcome = useAnswer(note ?? null, async () => {
    WorkUnderWay.prepare!().catch(() => undefined);
    return (await import('../welcome')).welcomeTo(packed);
  });
  if (!note) return null;
  if (isProblem(note)) return <WorkUnderWay problem={note.problem} />;
  if (welcome && isProblem(welcome)) return <WorkUnderWay problem={welcome.problem} />;
  return <PupilWelcome {...note} {...welcome} isTrial={isTrial} />;
}

export default function WorkPage({ query }: { query: string }): ReactElement {
  const packed = findPackedWork(`#/work?${query}`, 'pupil');
  const fields = new URLSearchParams(query);
  const isLink = query !== '' && !['lesson', 'h', 'removed'].some((name) => fields.has(name));
  const whole = isLink ? wholePacked(packed ?? '') : undefined;
  return whole === undefined ? (
    <WorkUnderWay query={query} />
  ) : (
    <FromLink key={query} packed={whole} isTrial={fields.has('try')} />
  );
}

import { type ReactElement, useEffect, useState } from 'react';
import { findPackedWork, unpackWork } from '../../../classroom/rules/link';
import { type Work } from '../../../classroom/rules/work';
import { isProblem, type Problem } from '../../../core/result';
import { quoted } from '../../../core/words';
import { isPointedAt } from '../../../logbook/runner';
import { useIsShared } from '../../../platform/company';
import { askAll } from '../../../questions/asking';
import type { Asked } from '../../../questions/own/posing';
import { FileButton } from '../../../ui/FileButton';
import { useAnswer } from '../../../ui/useAnswer';
import { LESSONS } from '../rules/record';
import { Cover } from './Cover';
import { HandIn } from './Ending';
import { LessonTable } from './LessonTable';
import { PupilWelcome } from './PupilWelcome';
import { Removed } from './RemoveWork';

function FromFile({ problem }: { problem?: string }): ReactElement {
  const isShared = useIsShared();
  const [fault, setFault] = useState(problem);
  async function open(file: File): Promise<void> {
    const packed = file.size < 5_000_000 && findPackedWork(await file.text().catch(() => ''), 'pupil');
    if (packed) location.hash = `/work?a=${packed}`;
    else setFault(`${quoted(file.name)} is not an assignment’s file.`);
  }
  return (
    <Cover title={problem ? 'This assignment will not open' : 'Open an assignment'}>
      <p role="alert" className="font-semibold text-accent empty:hidden">
        {fault}
      </p>
      <p>
        Follow your teacher’s link, or choose the file that they gave you. The codes of finished work are in
        the logbook.
      </p>
      {isShared && <p>If yours was begun here, press the name at the top of the page and choose your own.</p>}
      <FileButton label="Choose a file" onFile={(file) => void open(file)} />
      <a href="#/statistics" className="button">
        Logbook
      </a>
    </Cover>
  );
}

function FromLink({ packed, isTrial }: { packed: string; isTrial: boolean }): ReactElement | null {
  const opened = useAnswer(packed, async (): Promise<{ work: Work; questions: Asked[] } | Problem> => {
    const work = await unpackWork(packed, 'pupil');
    if (isProblem(work)) return work;
    const questions = await askAll(work.items);
    return isProblem(questions) ? questions : { work, questions };
  });
  if (!opened) return null;
  return isProblem(opened) ? (
    <FromFile problem={opened.problem} />
  ) : (
    <PupilWelcome {...opened} isTrial={isTrial} />
  );
}

export default function WorkPage({ query }: { query: string }): ReactElement {
  // A pupil's code must not wait on a connection that may have gone by the end.
  useEffect(() => void HandIn.prepare!().catch(() => undefined), []);
  const fields = new URLSearchParams(query);
  // Back can lead here from another pupil's turn, so it shows only what this tab has asked for.
  if (fields.has('lesson')) return isPointedAt(LESSONS, 'work') ? <LessonTable place="work" /> : <FromFile />;
  if (fields.has('removed')) return <Removed isAll={fields.get('removed') === 'all'} />;
  if (!query) return <FromFile />;
  return (
    <FromLink
      key={query}
      packed={findPackedWork(`#/work?${query}`, 'pupil') ?? ''}
      isTrial={fields.has('try')}
    />
  );
}

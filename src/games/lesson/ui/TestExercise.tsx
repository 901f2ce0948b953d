import { type ReactNode, useEffect } from 'react';
import type { SealedExercise } from '../../../classroom/rules/paper';
import { EXERCISES, LONGEST_TITLE } from '../../../learn/programs/program';
import { sandbox } from '../../../learn/sandbox';
import { ToDo } from '../../../learn/ui/Brief';
import { Files } from '../../../learn/ui/Listing';
import { Unjudged } from '../../../learn/ui/Unjudged';
import { useKept } from '../../../learn/ui/useKept';

/** Give it the id as a key. */
export default function TestExercise({ id, exercise }: { id: string; exercise: SealedExercise }): ReactNode {
  useEffect(() => void sandbox.wake().catch(() => undefined), []);
  const { title, task, start, files, site, addsTo } = exercise;
  const kept = useKept(EXERCISES, id, { title: title.slice(0, LONGEST_TITLE), code: start });
  const heading = (
    <>
      <ToDo verb={`${title}:`} words={task} />
      {addsTo !== undefined && (
        <p className="text-sm text-faded">
          Keep what is here: other exercises may be written in this program too.
        </p>
      )}
      {site?.gates && (
        <p className="text-sm text-faded">In a test, a gate opens whether your answer is right or not.</p>
      )}
      <Files files={files} />
    </>
  );
  return kept && <Unjudged kept={kept} start={start} files={files} site={site} heading={heading} />;
}

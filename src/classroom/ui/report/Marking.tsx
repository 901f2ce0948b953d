import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { Button } from '../../../ui/Button';
import { useAnswer } from '../../../ui/useAnswer';
import type { Assignment } from '../../rules/assignment';
import { codesWaiting } from '../../rules/rechecking';

function Underway({ assignments }: { assignments: Assignment[] }): ReactElement {
  const [tries, setTries] = useState(0);
  // Unlike `deferred`, a failure to fetch it leaves the rest of the page standing.
  const fetched = useAnswer(Underway, () => import('./Checking').catch(() => null));
  return (
    <section aria-label="Marking" className="card grid grid-cols-1 justify-items-start gap-1 border-gold p-3">
      {fetched === undefined && <p className="font-semibold">Marking programs…</p>}
      {fetched === null && (
        <>
          <p role="alert">
            The programs are not marked yet, because Python could not be fetched. The codes are kept.
          </p>
          <Button onClick={() => location.reload()}>Try again</Button>
        </>
      )}
      {fetched && (
        <fetched.Checking key={tries} assignments={assignments} onRetry={() => setTries(tries + 1)} />
      )}
    </section>
  );
}

/** Marks the programs of any code that is waiting. Until one is, it draws nothing and fetches nothing. */
export function Marking({ assignments }: { assignments: Assignment[] }): ReactNode {
  const waiting = useMemo(() => assignments.filter((work) => codesWaiting(work).length > 0), [assignments]);
  return waiting.length > 0 && <Underway assignments={waiting} />;
}

import type { ReactElement } from 'react';
import { fetchStep } from '../../../learn/shelf';
import { DeadEnd } from '../../../ui/DeadEnd';
import { deferred } from '../../../ui/deferred';
import { useAnswer } from '../../../ui/useAnswer';
import { Unfetched } from './Unfetched';

const Step = deferred(() => import('../../../learn/ui/Step'));

export function StepPage({ id, round }: { id: string; round: number }): ReactElement {
  const set = useAnswer(`${id} ${round}`, () =>
    Promise.all([fetchStep(id, round), Step.prepare!()]).then(
      ([found]) => found,
      () => 'unfetched' as const,
    ),
  );
  if (set === 'unfetched') return <Unfetched />;
  if (set) return <Step key={`${id} ${round}`} set={set} />;
  if (set === undefined)
    return <p className="m-auto text-faded italic [animation:appear_.3s_.3s_both]">Fetching the step…</p>;
  return (
    <DeadEnd
      title="No such step"
      reason="The link may be damaged, or from a newer release."
      way={['The course', '/learn']}
    />
  );
}

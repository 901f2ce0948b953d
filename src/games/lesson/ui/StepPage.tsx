import { type ReactElement, useState } from 'react';
import { fetchStep } from '../../../learn/shelf';
import { StepToRead } from '../../../learn/ui/StepToRead';
import { DeadEnd } from '../../../ui/DeadEnd';
import { deferred } from '../../../ui/deferred';
import { useAnswer } from '../../../ui/useAnswer';
import { Unfetched } from './Unfetched';

const Step = deferred(() => import('../../../learn/ui/Step'));

export function StepPage({ id, round }: { id: string; round: number }): ReactElement {
  const [firstId] = useState(id);
  const set = useAnswer(`${id} ${round}`, () => fetchStep(id, round).catch(() => 'unfetched' as const));
  const editor = useAnswer(Step, () =>
    Step.prepare!().then(
      () => 'fetched',
      () => 'unfetched',
    ),
  );
  if (set === 'unfetched' || (set && editor === 'unfetched')) return <Unfetched />;
  if (set && !editor) return <StepToRead set={set} />;
  if (set)
    return (
      <Step key={`${id} ${round}`} set={set}>
        {id === firstId && <StepToRead set={set} />}
      </Step>
    );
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

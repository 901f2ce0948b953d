import { type ReactElement, useEffect } from 'react';
import { DeadEnd } from '../../ui/DeadEnd';
import { deferred } from '../../ui/deferred';
import { useAnswer } from '../../ui/useAnswer';
import { sandbox } from '../sandbox';
import { fetchStep } from '../shelf';

// The editor arrives while Python starts.
const Step = deferred(() => import('./Step'));

export default function StepPage({ id, round }: { id: string; round: number }): ReactElement {
  useEffect(() => void sandbox.wake().catch(() => undefined), []);
  const set = useAnswer(
    `${id} ${round}`,
    async () => (await Promise.all([fetchStep(id, round), Step.prepare!()]))[0],
  );
  if (set) return <Step key={`${id} ${round}`} set={set} />;
  if (set === undefined)
    return <p className="m-auto text-faded italic [animation:appear_.3s_.3s_both]">Fetching the step…</p>;
  return (
    <DeadEnd title="No such step" reason="The link may be damaged, or from a newer release.">
      <a href="#/learn" className="button button-primary">
        The course
      </a>
    </DeadEnd>
  );
}

import { type ReactElement, useEffect, useRef, useState } from 'react';
import { plural } from '../../../core/words';
import { Fetching } from '../../../python/ui/Fetching';
import { Button } from '../../../ui/Button';
import { Checker, type Hitch, UNBEGUN } from '../../checker';
import type { Assignment } from '../../rules/assignment';

const HITCHES: Record<Hitch, string> = {
  unknown: 'an exercise is not in this release’s course. Update Fogbound to mark them',
  unfetched: 'their exercises could not be fetched. Check your connection',
  offline: 'Python could not be fetched. Check your connection',
  crashed: 'Python failed on this device. If it is short of memory, close some other tabs',
};

interface Props {
  assignments: Assignment[];
  onRetry: () => void;
}

export function Checking({ assignments, onRetry }: Props): ReactElement {
  const [{ done, total, slow, hitches }, setProgress] = useState(UNBEGUN);
  const checker = useRef<Checker>(null);
  useEffect(() => {
    const stop = new AbortController();
    checker.current = new Checker(setProgress, stop.signal);
    return () => stop.abort();
  }, []);
  useEffect(() => assignments.forEach((work) => checker.current!.take(work)), [assignments]);

  if (done === total && hitches.length > 0) {
    // A browser remembers that a script could not be fetched, and an update comes with a fresh page.
    const needsReload = hitches.includes('unfetched') || hitches.includes('unknown');
    return (
      <>
        {hitches.map((hitch) => (
          <p
            key={hitch}
            role="alert"
          >{`Some programs are not marked yet, because ${HITCHES[hitch]}. The codes are kept.`}</p>
        ))}
        <Button onClick={needsReload ? () => location.reload() : onRetry}>Try again</Button>
      </>
    );
  }
  return (
    <div className="w-full">
      <p className="font-semibold tabular-nums">{`Marking programs: ${done} of ${total}`}</p>
      <progress
        aria-label="Marking programs"
        className="mt-1 block h-4 w-full appearance-none overflow-hidden rounded-full border border-faded bg-paper [&::-moz-progress-bar]:bg-accent [&::-webkit-progress-bar]:bg-paper [&::-webkit-progress-value]:bg-accent"
        value={done}
        max={total}
      />
      <p role="status" className="text-sm text-faded">
        {slow > 0 && `Giving ${plural(slow, 'slow program')} as long as a pupil gets. The rest do not wait.`}
      </p>
      <Fetching />
    </div>
  );
}

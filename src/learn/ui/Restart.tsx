import { type ReactElement, useState } from 'react';
import { Confirm } from '../../ui/Confirm';
import { Icon } from '../../ui/Icon';
import { keepProgram } from '../opening';
import type { Kept } from './useKept';

interface Props {
  kept: Kept;
  start: string;
  /** The code is many steps' work, so a copy is kept. */
  isPart?: boolean;
}

export function Restart({ kept, start, isPart }: Props): ReactElement {
  const [isAsking, setAsking] = useState(false);
  function restart(): void {
    setAsking(false);
    if (isPart) keepProgram(kept);
    kept.replace(start);
  }
  return (
    <>
      <button
        type="button"
        aria-label="Start again"
        title="Start again"
        className="absolute right-0 bottom-0 grid size-11 cursor-pointer place-items-center text-faded -outline-offset-4 hover:text-accent"
        onClick={() => setAsking(true)}
      >
        <Icon name="again" />
      </button>
      {isAsking && (
        <Confirm
          title="Start again?"
          action="Start again"
          keep="Keep my code"
          onCancel={() => setAsking(false)}
          onConfirm={restart}
        >
          {isPart
            ? 'Your whole program will give way to a model of it as it stands before this step. A copy of yours will be kept in the Scratchpad.'
            : 'The starting code will take the place of yours.'}
        </Confirm>
      )}
    </>
  );
}

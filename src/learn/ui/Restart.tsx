import { type ReactElement, useState } from 'react';
import { Confirm } from '../../ui/Confirm';
import { Icon } from '../../ui/Icon';

const WORDS = {
  whole: ['Start again', 'The starting code will take the place of yours.'],
  part: [
    'Catch up',
    'A model of the program as it stands before this step will take the place of all of yours.',
  ],
} as const;

/** `isPart` is for a step that adds to a longer program. */
export function Restart({ isPart, onRestart }: { isPart?: boolean; onRestart: () => void }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const [action, warning] = WORDS[isPart ? 'part' : 'whole'];
  return (
    <>
      <button
        type="button"
        aria-label={action}
        title={action}
        className="absolute right-0 bottom-0 grid size-11 cursor-pointer place-items-center text-faded -outline-offset-4 hover:text-accent"
        onClick={() => setAsking(true)}
      >
        <Icon name="again" />
      </button>
      {isAsking && (
        <Confirm
          title={`${action}?`}
          action={action}
          keep="Keep my code"
          onCancel={() => setAsking(false)}
          onConfirm={() => (setAsking(false), onRestart())}
        >
          {warning}
        </Confirm>
      )}
    </>
  );
}

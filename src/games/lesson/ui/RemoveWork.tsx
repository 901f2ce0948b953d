import { type ReactElement, type ReactNode, useState } from 'react';
import { useIsShared } from '../../../platform/company';
import { useSettings } from '../../../platform/settings';
import { Alert } from '../../../ui/Alert';
import { ConfirmedButton } from '../../../ui/ConfirmedButton';
import { removeWork } from '../attempts';
import { Cover } from './Cover';

/** For a pupil at a computer that may not be theirs. */
export function RemoveWorkButton(): ReactNode {
  const [isKept, setKept] = useState(false);
  const [isShared, isPupil] = [useIsShared(), useSettings((settings) => settings.isPupil)];
  return (
    (isShared || isPupil) && (
      <>
        <ConfirmedButton
          label="Remove my work from this computer"
          className="px-2 text-sm"
          title="Remove your work?"
          action="Remove my work"
          keep="Not yet"
          onConfirm={() => void removeWork().then((isDone) => setKept(!isDone))}
        >
          <b>Hand in your code first.</b> Every assignment that you have done on this computer goes for good,
          with its answers, its programs and its code.
        </ConfirmedButton>
        {isKept && (
          <Alert className="text-sm">
            This browser would not change its storage, so your work is still here.
          </Alert>
        )}
      </>
    )
  );
}

export function Removed({ isAll }: { isAll: boolean }): ReactElement {
  return (
    <Cover title="Your work is removed">
      <p>
        {isAll
          ? 'Your name, your answers and your codes are no longer on this computer. You can close this tab.'
          : 'Your assignments and their codes are no longer on this computer. Your name and your other games are still here, and Settings can erase those too.'}
      </p>
    </Cover>
  );
}

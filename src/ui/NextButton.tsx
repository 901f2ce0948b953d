import type { ReactElement, ReactNode } from 'react';
import { useKeys } from './useKeys';

interface Props {
  onPress: () => void;
  isBusy?: boolean;
  /** While something must be sent first. */
  isSecond?: boolean;
  children: ReactNode;
}

/** The way on from a result, which Y also takes. */
export function NextButton({ onPress, isBusy, isSecond, children }: Props): ReactElement {
  function press(): void {
    if (!isBusy) onPress();
  }
  useKeys({ y: press });
  return (
    <button
      type="button"
      className={`button grow px-1 ${isSecond ? '' : 'button-primary'}`}
      aria-keyshortcuts="Y"
      aria-disabled={isBusy}
      onClick={press}
    >
      {children}
    </button>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button';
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
    <Button
      primary={!isSecond}
      className="grow px-1"
      aria-keyshortcuts="Y"
      aria-disabled={isBusy}
      onClick={press}
    >
      {children}
    </Button>
  );
}

import { type ReactElement, useState } from 'react';
import { Button } from '../../../ui/Button';
import { useAnswer } from '../../../ui/useAnswer';

interface Props {
  start: (signal: AbortSignal) => Promise<void>;
  className?: string;
  disabled?: boolean;
  children: string;
}

/** However often it is pressed, it deals one lesson. */
export function StartButton({ start, className = '', disabled, children }: Props): ReactElement {
  const [isDealing, setDealing] = useState(false);
  useAnswer(isDealing || null, start);
  return (
    <Button className={className} aria-disabled={disabled || isDealing} onClick={() => setDealing(!disabled)}>
      {children}
    </Button>
  );
}

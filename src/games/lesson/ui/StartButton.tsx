import { type ReactElement, useState } from 'react';
import { Button, type ButtonProps } from '../../../ui/Button';
import { useAnswer } from '../../../ui/useAnswer';

interface Props extends ButtonProps {
  start: (signal: AbortSignal) => Promise<void>;
}

/** However often it is pressed, it deals one lesson. */
export function StartButton({ start, disabled, ...rest }: Props): ReactElement {
  const [isDealing, setDealing] = useState(false);
  useAnswer(isDealing || null, start);
  return <Button aria-disabled={disabled || isDealing} onClick={() => setDealing(!disabled)} {...rest} />;
}

import { type ReactElement, useState } from 'react';
import { useAnswer } from '../../../ui/useAnswer';
import type { Request } from '../rules/choose';
import { beginLesson } from '../store';

interface Props {
  request: Request;
  className?: string;
  disabled?: boolean;
  children: string;
}

/** However often it is pressed, it deals one lesson. */
export function StartButton({ request, className = '', disabled, children }: Props): ReactElement {
  const [isDealing, setDealing] = useState(false);
  useAnswer(isDealing || null, (signal) => beginLesson(request, signal));
  return (
    <button
      type="button"
      className={`button ${className}`}
      aria-disabled={disabled || isDealing}
      onClick={() => setDealing(!disabled)}
    >
      {children}
    </button>
  );
}

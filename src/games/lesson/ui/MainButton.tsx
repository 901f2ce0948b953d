import type { ReactElement } from 'react';
import type { WayOn } from '../outlook';
import { StartButton } from './StartButton';

export function MainButton({
  wayOn: { label, go },
  className,
}: {
  wayOn: WayOn;
  className: string;
}): ReactElement {
  return typeof go === 'string' ? (
    <a href={`#${go}`} className={`button button-primary ${className}`}>
      {label}
    </a>
  ) : (
    <StartButton start={go} className={`button-primary ${className}`}>
      {label}
    </StartButton>
  );
}

import type { ReactElement } from 'react';
import { LinkButton } from '../../../ui/Button';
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
    <LinkButton to={go} primary className={className}>
      {label}
    </LinkButton>
  ) : (
    <StartButton start={go} primary className={className}>
      {label}
    </StartButton>
  );
}

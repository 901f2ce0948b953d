import type { ReactElement } from 'react';
import { LinkButton } from '../../../ui/Button';
import type { WayOn } from '../outlook';
import { StartButton } from './StartButton';

interface Props {
  wayOn: WayOn;
  className: string;
}

export function MainButton({ wayOn: { label, go }, className }: Props): ReactElement {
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

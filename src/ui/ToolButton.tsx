import type { ReactElement } from 'react';
import { Button } from './Button';
import { Icon, type IconName } from './Icon';

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
  className?: string;
}

export function ToolButton({ icon, label, onClick, disabled, pressed, className = '' }: Props): ReactElement {
  return (
    <Button
      className={`flex-col gap-0 px-1 text-xs whitespace-nowrap roomy:px-2 ${className}`}
      onClick={onClick}
      disabled={disabled}
      aria-pressed={pressed}
    >
      <Icon name={icon} />
      {label}
    </Button>
  );
}

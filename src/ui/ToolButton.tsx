import type { ReactElement } from 'react';
import { Icon, type IconName } from './Icon';

interface Props {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  pressed?: boolean;
}

export function ToolButton({ icon, label, onClick, disabled, pressed }: Props): ReactElement {
  return (
    <button
      type="button"
      className="button flex-col gap-0 px-1 text-[0.625rem] whitespace-nowrap roomy:px-2 roomy:text-xs"
      onClick={onClick}
      disabled={disabled}
      aria-pressed={pressed}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}

import type { ReactElement } from 'react';
import { Button, type ButtonProps } from './Button';
import { Icon, type IconName } from './Icon';

interface Props extends ButtonProps {
  icon: IconName;
  label: string;
}

export function ToolButton({ icon, label, className = '', ...rest }: Props): ReactElement {
  return (
    <Button className={`flex-col gap-0 px-1 text-xs whitespace-nowrap roomy:px-2 ${className}`} {...rest}>
      <Icon name={icon} />
      {label}
    </Button>
  );
}

import { type ComponentProps, type ReactElement, useState } from 'react';
import { Confirm } from './Confirm';
import type { IconName } from './Icon';
import { ToolButton } from './ToolButton';

interface Props extends Omit<ComponentProps<typeof Confirm>, 'onCancel'> {
  icon: IconName;
  label: string;
  disabled?: boolean;
  /** False when there is nothing to lose, and so nothing to ask. */
  ask?: boolean;
}

/** A tool that asks before it acts. */
export function ConfirmedTool({
  icon,
  label,
  disabled,
  ask = true,
  onConfirm,
  ...question
}: Props): ReactElement {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <ToolButton
        icon={icon}
        label={label}
        disabled={disabled}
        onClick={ask ? () => setAsking(true) : onConfirm}
      />
      {asking && (
        <Confirm
          {...question}
          onCancel={() => setAsking(false)}
          onConfirm={() => {
            setAsking(false);
            onConfirm();
          }}
        />
      )}
    </>
  );
}

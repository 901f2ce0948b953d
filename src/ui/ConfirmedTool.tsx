import { type ComponentProps, type ReactElement, useState } from 'react';
import { deferred } from './deferred';
import type { IconName } from './Icon';
import { ToolButton } from './ToolButton';

const Question = deferred(async () => ({ default: (await import('./Confirm')).Confirm }));

interface Props extends Omit<ComponentProps<typeof Question>, 'onCancel'> {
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
        <Question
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

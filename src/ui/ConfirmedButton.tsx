import { type ComponentProps, type ReactElement, useState } from 'react';
import { Button } from './Button';
import { deferred } from './deferred';
import type { IconName } from './Icon';
import { ToolButton } from './ToolButton';

const Question = deferred(async () => ({ default: (await import('./Confirm')).Confirm }));

interface Props extends Omit<ComponentProps<typeof Question>, 'onCancel'> {
  /** With one, it is a tool. */
  icon?: IconName;
  label: string;
  className?: string;
  disabled?: boolean;
  /** False when there is nothing to lose, and so nothing to ask. */
  ask?: boolean;
}

/** A button that asks before it acts. */
export function ConfirmedButton(props: Props): ReactElement {
  const { icon, label, className, disabled, ask = true, onConfirm, ...question } = props;
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const button = { className, disabled, onClick: ask ? () => setAsking(true) : onConfirm };
  return (
    <>
      {icon ? <ToolButton icon={icon} label={label} {...button} /> : <Button {...button}>{label}</Button>}
      {isAsking && <Question {...question} onCancel={close} onConfirm={() => (close(), onConfirm())} />}
    </>
  );
}

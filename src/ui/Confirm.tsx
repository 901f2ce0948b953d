import type { ReactElement, ReactNode } from 'react';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  action: string;
  keep?: string;
  /** Where going ahead is what the player most likely wants, and little is lost by it. */
  focusesAction?: boolean;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Focus starts on the safe answer, so a stray Enter loses nothing. */
export function Confirm({
  title,
  action,
  keep = 'Keep playing',
  focusesAction,
  onConfirm,
  onCancel,
  children,
}: Props): ReactElement {
  return (
    <Dialog title={title} onDismiss={onCancel}>
      <p>{children}</p>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <Button primary={!focusesAction} data-focus={focusesAction ? undefined : ''} onClick={onCancel}>
          {keep}
        </Button>
        <Button primary={focusesAction} data-focus={focusesAction ? '' : undefined} onClick={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

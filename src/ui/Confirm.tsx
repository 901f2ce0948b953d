import type { ReactElement, ReactNode } from 'react';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  action: string;
  keep?: string;
  onConfirm: () => void;
  onCancel: () => void;
  children: ReactNode;
}

/** Focus starts on the safe answer, so a stray Enter loses nothing. */
export function Confirm({
  title,
  action,
  keep = 'Keep playing',
  onConfirm,
  onCancel,
  children,
}: Props): ReactElement {
  return (
    <Dialog title={title} onDismiss={onCancel}>
      <p>{children}</p>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <button type="button" className="button button-primary" data-focus onClick={onCancel}>
          {keep}
        </button>
        <button type="button" className="button" onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

import type { ReactElement, ReactNode } from 'react';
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
  const [first, other] = [{ className: 'button button-primary', 'data-focus': '' }, { className: 'button' }];
  return (
    <Dialog title={title} onDismiss={onCancel}>
      <p>{children}</p>
      <div className="mt-4 grid grid-cols-2 gap-2">
        <button type="button" {...(focusesAction ? other : first)} onClick={onCancel}>
          {keep}
        </button>
        <button type="button" {...(focusesAction ? first : other)} onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}

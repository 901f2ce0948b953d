import type { ReactElement, ReactNode } from 'react';
import { Dialog } from '../../ui/Dialog';

/** Covers the whole page, so that no name shows round its edge. */
export function Projection({
  title,
  onDismiss,
  children,
}: {
  title: string;
  onDismiss: () => void;
  children: ReactNode;
}): ReactElement {
  return (
    <div className="contents [&>dialog]:flex [&>dialog]:h-dvh [&>dialog]:max-h-none [&>dialog]:w-screen [&>dialog]:max-w-none [&>dialog]:flex-col [&>dialog]:rounded-none [&>dialog]:py-2">
      <Dialog title={title} onDismiss={onDismiss}>
        <div className="min-h-0 grow [container-type:size]">{children}</div>
      </Dialog>
    </div>
  );
}

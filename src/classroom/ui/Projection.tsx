import type { ComponentProps, ReactElement } from 'react';
import { Dialog } from '../../ui/Dialog';

/** Covers the whole page, so that no name shows round its edge. */
export function Projection({ children, ...dialog }: ComponentProps<typeof Dialog>): ReactElement {
  return (
    <div className="contents [&>dialog]:flex [&>dialog]:h-dvh [&>dialog]:max-h-none [&>dialog]:w-screen [&>dialog]:max-w-none [&>dialog]:flex-col [&>dialog]:rounded-none [&>dialog]:py-2">
      <Dialog {...dialog}>
        <div className="min-h-0 grow [container-type:size]">{children}</div>
      </Dialog>
    </div>
  );
}

import { type ReactElement, type ReactNode, useState } from 'react';
import { deferred } from './deferred';
import { ToolButton } from './ToolButton';
import { useKeys } from './useKeys';

const Dialog = deferred(async () => ({ default: (await import('./Dialog')).Dialog }));

export function HelpButton({ children }: { children: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false);
  useKeys({ '?': () => setOpen(true) });
  return (
    <>
      <ToolButton icon="help" label="Help" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="How to play" wide onDismiss={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}

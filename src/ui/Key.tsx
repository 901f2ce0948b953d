import type { ReactElement, ReactNode } from 'react';

/** Shown only where there is a keyboard. */
export function Key({ children }: { children: ReactNode }): ReactElement {
  return (
    <kbd aria-hidden="true" className="shrink-0 text-xs text-ink pointer-coarse:hidden">
      {children}
    </kbd>
  );
}

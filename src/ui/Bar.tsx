import type { ReactElement, ReactNode } from 'react';
import { IconButton } from './Button';

interface Props {
  text: string;
  onDismiss?: () => void;
  children?: ReactNode;
}

/** A message across the top of the page, with its buttons. */
export function Bar({ text, onDismiss, children }: Props): ReactElement {
  return (
    <div className="card mx-2 mt-1.5 flex min-h-11 shrink-0 items-center gap-2 self-center border-accent py-1 pr-1 pl-3 text-sm leading-tight">
      <p role="alert" className="pr-1">
        {text}
      </p>
      {children}
      {onDismiss && <IconButton icon="close" className="shrink-0" label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Header } from './Header';

interface Props {
  path: string;
  onSettings?: () => void;
  children: ReactNode;
}

export function Frame({ path, onSettings, children }: Props): ReactElement {
  return (
    <div className="flex h-dvh flex-col print:contents">
      <Header path={path} onSettings={onSettings} />
      <main className="flex min-h-0 grow flex-col overflow-y-auto print:contents">{children}</main>
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { Header, type Panel } from './Header';

interface Props {
  path: string;
  onOpen: (panel: Panel) => void;
  children: ReactNode;
}

export function Frame({ path, onOpen, children }: Props): ReactElement {
  return (
    <div className="flex h-dvh flex-col print:contents">
      <Header path={path} onOpen={onOpen} />
      <main className="flex min-h-0 grow flex-col overflow-y-auto print:contents">{children}</main>
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { useFocusOnShow } from '../../../ui/useFocusOnShow';

interface Props {
  title: string;
  actions: ReactNode;
  children: ReactNode;
}

/** A page of questions to read. */
export function Shelf({ title, actions, children }: Props): ReactElement {
  const page = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={page} className="mx-auto w-full max-w-6xl p-2 roomy:p-4">
      <div className="mb-2 flex flex-wrap items-center gap-2">
        <h1 tabIndex={-1} data-focus className="grow text-2xl roomy:text-4xl">
          {title}
        </h1>
        <div className="flex flex-wrap gap-2">{actions}</div>
      </div>
      <ul
        aria-label="Questions"
        className="grid grid-cols-[repeat(auto-fill,minmax(min(100%,21rem),1fr))] items-start gap-2"
      >
        {children}
      </ul>
    </div>
  );
}

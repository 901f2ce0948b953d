import type { ReactElement, ReactNode } from 'react';
import { useFocusOnShow } from '../../ui/useFocusOnShow';

interface Props {
  title: string;
  /** Stands over the title. With it, the page has a way back to the classroom. */
  kind?: string;
  children: ReactNode;
}

export function Page({ title, kind, children }: Props): ReactElement {
  const page = useFocusOnShow<HTMLDivElement>();
  return (
    <div ref={page} className="mx-auto grid w-full max-w-6xl grid-cols-1 gap-4 p-3 roomy:p-5">
      <div>
        {kind && (
          <p className="-mt-2 flex items-center gap-2 text-sm text-faded">
            <a href="#/teach" className="inline-flex min-h-11 items-center underline hover:text-accent">
              Classroom
            </a>
            <span aria-hidden="true">›</span> {kind}
          </p>
        )}
        <h1
          tabIndex={-1}
          data-focus
          dir="auto"
          className="text-3xl leading-tight wrap-anywhere roomy:text-4xl"
        >
          {title}
        </h1>
      </div>
      {children}
    </div>
  );
}

import type { ReactElement, ReactNode } from 'react';

interface Props {
  title: string;
  reason: string;
  /** The way on, if it is not the front page. */
  children?: ReactNode;
}

export function DeadEnd({ title, reason, children }: Props): ReactElement {
  return (
    <section className="card m-auto w-[calc(100%-1.5rem)] max-w-md space-y-3 p-5">
      <h1 className="text-2xl">{title}</h1>
      <p role="alert" className="wrap-anywhere">
        {reason}
      </p>
      <div className="flex flex-wrap gap-2">
        {children ?? (
          <a href="#/" className="button button-primary">
            Back to the hunt
          </a>
        )}
      </div>
    </section>
  );
}

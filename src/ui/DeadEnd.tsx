import type { ReactElement, ReactNode } from 'react';
import { LinkButton } from './Button';

interface Props {
  title: string;
  reason: string;
  /** The way on, if it is not the front page. */
  way?: [label: string, address: string];
  /** In place of that. */
  children?: ReactNode;
}

export function DeadEnd({ title, reason, way = ['Back to the hunt', '/'], children }: Props): ReactElement {
  return (
    <section className="card m-auto w-[calc(100%-1.5rem)] max-w-md space-y-3 p-5">
      <h1 className="text-2xl">{title}</h1>
      <p role="alert" className="wrap-anywhere">
        {reason}
      </p>
      <div className="flex flex-wrap gap-2">
        {children ?? (
          <LinkButton to={way[1]} primary>
            {way[0]}
          </LinkButton>
        )}
      </div>
    </section>
  );
}

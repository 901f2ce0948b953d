import type { ReactElement, ReactNode } from 'react';
import { useFocusOnShow } from './useFocusOnShow';

/** How a game ended, beside its board. It takes the focus. */
export function ResultCard({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const panel = useFocusOnShow<HTMLElement>();
  return (
    <section
      ref={panel}
      aria-label="Result"
      className="card flex animate-appear flex-col gap-1 px-2.5 py-2 tall:gap-3 tall:p-4 roomy:gap-4 roomy:p-5"
    >
      <h2
        tabIndex={-1}
        data-focus
        className="text-2xl leading-tight wrap-anywhere text-accent roomy:text-3xl"
      >
        {title}
      </h2>
      {children}
    </section>
  );
}

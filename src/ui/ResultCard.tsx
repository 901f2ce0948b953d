import type { ReactElement, ReactNode } from 'react';
import { useFocusOnShow } from './useFocusOnShow';

interface Props {
  title: string;
  figures?: ReactNode;
  /** What there is to say about it. */
  children?: ReactNode;
  /** The one primary button, which is usually a `NextButton`. */
  next?: ReactNode;
  share?: ReactNode;
  tools?: ReactNode;
}

/** How any game ended, always in the same order. It takes the focus. */
export function ResultCard({ title, figures, children, next, share, tools }: Props): ReactElement {
  const panel = useFocusOnShow<HTMLElement>();
  return (
    <section
      ref={panel}
      aria-label="Result"
      className="card flex min-w-0 animate-appear flex-col gap-1 px-2.5 py-2 tall:gap-3 tall:p-4 roomy:gap-3 roomy:p-5"
    >
      <h2
        tabIndex={-1}
        data-focus
        className="text-2xl leading-tight wrap-anywhere text-accent roomy:text-3xl"
      >
        {title}
      </h2>
      {figures && (
        <div
          aria-live="polite"
          className="flex flex-wrap items-center gap-x-3 font-serif text-lg leading-tight font-bold"
        >
          {figures}
        </div>
      )}
      {children}
      <div className="flex flex-wrap gap-1 empty:hidden">
        {next}
        {share}
        {tools}
      </div>
    </section>
  );
}

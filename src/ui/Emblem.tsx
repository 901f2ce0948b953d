import type { ReactElement, ReactNode } from 'react';

interface Props {
  children: ReactNode;
  className?: string;
}

/** Shows a board piece, drawn about (0,0) within 100 units, away from its board. */
export function Emblem({ children, className = 'size-14' }: Props): ReactElement {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true" className={`artwork shrink-0 ${className}`}>
      <circle r="49" className="fill-land" />
      {children}
    </svg>
  );
}

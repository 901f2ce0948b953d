import type { ReactElement, ReactNode } from 'react';
import { viewBoxFor } from './geometry';

interface Props {
  size: number;
  margin?: number;
  className?: string;
  children: ReactNode;
}

/** One transparent sheet of a chart. The browser keeps each as a picture, so changing one repaints no other. */
export function Sheet({ size, margin, className = '', children }: Props): ReactElement {
  return (
    <svg
      viewBox={viewBoxFor(size, margin)}
      aria-hidden="true"
      className={`artwork pointer-events-none absolute inset-0 will-change-transform [contain:strict] size-full ${className}`}
    >
      {children}
    </svg>
  );
}

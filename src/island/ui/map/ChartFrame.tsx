import type { ReactElement, ReactNode } from 'react';
import { MARGIN, SQUARE } from './geometry';

/** The sea behind its children, and the chequered border in front. */
export function ChartFrame({ size, children }: { size: number; children: ReactNode }): ReactElement {
  const side = size * SQUARE + 2 * MARGIN - 8;
  const frame = { x: 4 - MARGIN, y: 4 - MARGIN, width: side, height: side, rx: 6 };
  return (
    <>
      <rect {...frame} className="fill-sea" />
      {children}
      <rect {...frame} className="fill-none stroke-faded" strokeWidth="8" />
      <rect
        {...frame}
        className="fill-none stroke-card"
        strokeWidth="4"
        strokeDasharray="25"
        strokeLinecap="butt"
      />
    </>
  );
}

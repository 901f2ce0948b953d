import type { ReactElement } from 'react';
import { type Point, toCell } from '../../rules/grid';
import { insetFor } from './geometry';
import { EXPLORER } from './pieces';

interface Props {
  at: Point;
  size: number;
  /** How far to stand aside, in hundredths of a square, for something else that is there. */
  aside?: number;
}

/** A picture of its own, which the browser slides without drawing anything again. */
export function Explorer({ at, size, aside = 0 }: Props): ReactElement {
  const { row, column } = toCell(at, size);
  const transform = `translate(${100 * column - aside}%, ${100 * row + (aside && 10)}%) scale(${aside ? 0.85 : 1.08})`;
  return (
    <div className="pointer-events-none absolute" style={insetFor(size)}>
      <svg
        viewBox="-50 -50 100 100"
        aria-hidden="true"
        className="artwork transition-transform duration-150 ease-out will-change-transform"
        style={{ width: `${100 / size}%`, transform }}
      >
        {!aside && <circle r="41" className="fill-glow" opacity=".4" />}
        {EXPLORER}
      </svg>
    </div>
  );
}

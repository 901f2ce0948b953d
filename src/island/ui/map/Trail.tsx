import type { ReactElement } from 'react';
import { derived, type Live, now, usePainted } from '../../../ui/live';
import type { Point } from '../../rules/grid';
import { centreOf } from './geometry';

function legsOf(path: Point[], size: number): string {
  const [first, ...rest] = path.map((square) => centreOf(square, size));
  let from = first!;
  // Each leg bows to its own left, so a step back never hides the step out.
  const legs = rest.map((to) => {
    const bow = `${(from.x + to.x) / 2 + (to.y - from.y) / 6} ${(from.y + to.y) / 2 - (to.x - from.x) / 6}`;
    from = to;
    return `Q${bow} ${to.x} ${to.y}`;
  });
  return `M${first!.x} ${first!.y}${legs.join('')}`;
}

interface Props {
  path: Live<Point[]>;
  size: number;
  className?: string;
}

export function Trail({ path, size, className = 'stroke-accent' }: Props): ReactElement {
  const start = centreOf(now(path)[0]!, size);
  const line = usePainted(
    derived(path, (squares) => legsOf(squares, size)),
    (dots: SVGPathElement, legs) => dots.setAttribute('d', legs),
  );
  return (
    <g className={`fill-none ${className}`}>
      <circle cx={start.x} cy={start.y} r="8" strokeWidth="3" />
      <path ref={line} strokeWidth="6" strokeDasharray=".1 12" />
    </g>
  );
}

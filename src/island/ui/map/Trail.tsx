import type { ReactElement } from 'react';
import type { View } from '../../rules/view';
import { centreOf } from './geometry';

export function Trail({
  path,
  size,
  className = 'stroke-accent',
}: Pick<View, 'path' | 'size'> & { className?: string }): ReactElement {
  const [first, ...rest] = path.map((square) => centreOf(square, size));
  let from = first!;
  // Each leg bows to its own left, so a step back never hides the step out.
  const legs = rest.map((to) => {
    const bow = `${(from.x + to.x) / 2 + (to.y - from.y) / 6} ${(from.y + to.y) / 2 - (to.x - from.x) / 6}`;
    from = to;
    return `Q${bow} ${to.x} ${to.y}`;
  });
  return (
    <g className={`fill-none ${className}`}>
      <circle cx={first!.x} cy={first!.y} r="8" strokeWidth="3" />
      <path d={`M${first!.x} ${first!.y}${legs.join('')}`} strokeWidth="6" strokeDasharray=".1 12" />
    </g>
  );
}

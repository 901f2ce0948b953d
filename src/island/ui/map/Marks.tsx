import type { ReactElement } from 'react';
import { derived, type Live, useLive, usePainted } from '../../../ui/live';
import type { Point } from '../../rules/grid';
import { centreOf } from './geometry';

const SMALLEST_MAP = 5;

interface Props {
  squares: Live<Point[]>;
  size: number;
  among?: number;
}

/** A cross on each square where the treasure can still be. They are bolder where they are `among` few. */
export function Marks({ squares, size, among }: Props): ReactElement {
  const few = useLive(derived(squares, ({ length }) => (among ?? length) <= size * 2));
  // A big map is drawn smaller, so its marks are drawn larger.
  const weight = Math.sqrt(size / SMALLEST_MAP);
  const arm = Math.round((few ? 13 : 7) * weight);
  const strokes = `m${-arm} ${-arm}q${arm * 1.2} ${arm * 0.8} ${arm * 2} ${arm * 2}m0 ${-arm * 2}q${-arm * 1.2} ${arm * 0.8} ${-arm * 2} ${arm * 2}`;
  const crossAt = (square: Point): string => {
    const { x, y } = centreOf(square, size);
    return `M${x} ${y}${strokes}`;
  };
  const crosses = usePainted(
    derived(squares, (all) => all.map(crossAt).join('')),
    (path: SVGPathElement, drawn) => path.setAttribute('d', drawn),
  );
  return (
    <path
      ref={crosses}
      className="fill-none stroke-accent"
      strokeWidth={(few ? 6.5 : 3.5) * weight}
      strokeOpacity={few ? 1 : 0.7}
    />
  );
}

import type { ReactElement } from 'react';
import { type Live, now, usePainted } from '../../../ui/live';
import { type Point, toCell } from '../../rules/grid';
import { insetFor } from './geometry';
import { EXPLORER } from './pieces';

/** Where on a square to stand, in hundredths of it, to leave room for something else that is there. */
export interface Stance {
  across: number;
  down: number;
  scale: number;
}

export function aside(by: number): Stance {
  return { across: -by, down: 10, scale: 0.85 };
}

const MIDDLE: Stance = { across: 0, down: 0, scale: 1.08 };

interface Props {
  at: Live<Point>;
  size: number;
  stance?: Live<Stance | undefined>;
}

/** A picture of its own, which the browser slides without drawing anything again. */
export function Explorer({ at, size, stance }: Props): ReactElement {
  function place(): string {
    const { row, column } = toCell(now(at), size);
    const { across, down, scale } = now(stance) ?? MIDDLE;
    return `translate(${100 * column + across}%, ${100 * row + down}%) scale(${scale})`;
  }
  const figure = usePainted(
    place,
    (slider: HTMLDivElement, transform) => (slider.style.transform = transform),
  );
  const glow = usePainted(
    () => (now(stance) ? '0' : '.4'),
    (circle: SVGCircleElement, opacity) => circle.setAttribute('opacity', opacity),
  );
  return (
    <div className="pointer-events-none absolute" style={insetFor(size)}>
      <div
        ref={figure}
        className="transition-transform duration-150 ease-out will-change-transform"
        style={{ width: `${100 / size}%`, transform: place() }}
      >
        <svg viewBox="-50 -50 100 100" aria-hidden="true" className="artwork">
          <circle ref={glow} r="41" className="fill-glow" />
          {EXPLORER}
        </svg>
      </div>
    </div>
  );
}

// What stands on the squares. It is HTML, so that no number is drawn under 12 px however small the chart.
import type { ReactElement, ReactNode } from 'react';
import { insetFor } from '../../../../island/ui/map/geometry';
import { boatAfter, type Scene, stopAfter, worthOf } from '../../rules/tide-scene';
import { hasTaken } from '../../tide/plotting';
import type { Stop } from '../../tide/run';
import { DEEP } from './heights';
import { BOAT, BURIED, guardPiece, STRUCK_OUT, TICK } from './pieces';

function Piece({ className, children }: { className: string; children: ReactNode }): ReactElement {
  return (
    <svg viewBox="-50 -50 100 100" className={`artwork absolute overflow-visible ${className}`}>
      {children}
    </svg>
  );
}

interface HoardProps {
  scene: Scene;
  route: Stop[];
  index: number;
  isOutOfReach: boolean;
}

function HoardMarker({ scene, route, index, isOutOfReach }: HoardProps): ReactElement {
  const end = stopAfter(scene, route);
  const { shore, laws } = scene.tide;
  const { at, lies } = shore.hoards[index]!;
  const guard = scene.guards[index];
  const isTaken = hasTaken(end, index);
  const piece = guard ? guardPiece(guard) : lies === 'buried' && BURIED;
  const isDrowned = !isTaken && end.clock > laws.standsUntil(at);
  const coin = isTaken
    ? 'border-2 border-accent bg-card text-accent'
    : isDrowned || isOutOfReach
      ? 'border-dashed border-outline bg-stone text-outline'
      : 'border-outline bg-gold text-outline shadow-[0_0.14em_0_var(--color-outline)]';
  const place =
    isTaken || piece
      ? 'right-[2%] bottom-[2%] size-[1.45em]'
      : 'right-[7%] bottom-[9%] size-[max(1.45em,64%)] text-[1.15em]';
  return (
    <div data-pops className={`absolute inset-0 ${isDrowned ? 'opacity-50' : ''}`}>
      {piece && !isTaken && <Piece className="top-[14%] left-[4%] w-[78%]">{piece}</Piece>}
      {guard && !isTaken && (
        <span className="absolute -top-[4%] -right-[4%] rounded-sm bg-outline @max-[34px]:hidden px-px text-[length:var(--small)] text-bone">
          {`+${laws.timeToOpen}`}
        </span>
      )}
      <span
        key={String(isTaken)}
        className={`absolute z-1 grid place-content-center rounded-full border-[1.5px] ${isTaken ? 'animate-star [--delay:0s]' : ''} ${coin} ${place}`}
      >
        {worthOf(scene, route, index)}
        {isTaken && <Piece className="-top-[55%] -right-[30%] w-[80%]">{TICK}</Piece>}
      </span>
    </div>
  );
}

interface Props {
  scene: Scene;
  route: Stop[];
  outOfReach: number[];
}

export function Markers({ scene, route, outOfReach }: Props): ReactElement {
  const { shore, laws, hoardOn } = scene.tide;
  const { size } = shore;
  const boat = boatAfter(scene, route);
  const end = stopAfter(scene, route);
  const stepsLeft = shore.points.map((_, square) => laws.standsUntil(square) - end.clock);
  const soonest = Math.min(...stepsLeft.filter((left) => left >= 0));
  const isCrowded = (square: number): boolean =>
    hoardOn[square]! >= 0 || square === boat || square === end.at;
  // One number serves a stretch of like ground, at its north-west corners.
  const isNumbered = (square: number): boolean => {
    const [north, , , west] = shore.sides[square]!.map((side) => stepsLeft[side] === stepsLeft[square]);
    return isCrowded(square) || shore.isCrag[square]! || (!north && !west);
  };
  const style = {
    ...insetFor(size),
    gridTemplate: `repeat(${size}, 1fr) / repeat(${size}, 1fr)`,
    fontSize: `max(12px, ${32 / size}cqmin)`,
    '--small': 'max(12px, 0.6em)',
  };
  return (
    <div
      aria-hidden="true"
      className="artwork pointer-events-none absolute grid leading-none font-bold"
      style={style}
    >
      {stepsLeft.map((left, square) => (
        <div
          key={square}
          className="@container relative"
          style={{ '--delay': `${700 + 40 * Math.max(0, hoardOn[square]!)}ms` }}
        >
          {square === boat && (
            <div data-pops className="absolute inset-0">
              <Piece className={end.at === boat ? 'top-0 -right-[12%] w-[90%]' : 'inset-0'}>
                {BOAT}
                {outOfReach.includes(boat) && STRUCK_OUT}
              </Piece>
            </div>
          )}
          {hoardOn[square]! >= 0 && (
            <HoardMarker
              scene={scene}
              route={route}
              index={hoardOn[square]!}
              isOutOfReach={outOfReach.includes(square)}
            />
          )}
          {left >= 0 && isNumbered(square) && (
            <span
              className={`absolute top-[2%] left-[2%] z-1 min-w-[1.15em] rounded-full px-px py-[0.07em] text-center text-[length:var(--small)] ${isCrowded(square) ? '@max-[34px]:hidden' : ''} ${left === soonest ? 'text-card' : 'bg-card/80 font-semibold text-ink'}`}
              style={{ background: left === soonest ? DEEP : undefined }}
            >
              {left}
            </span>
          )}
        </div>
      ))}
    </div>
  );
}

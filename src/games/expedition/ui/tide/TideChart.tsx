import type { ReactElement, ReactNode } from 'react';
import { type Direction, type Point, samePoint } from '../../../../island/rules/grid';
import { Board } from '../../../../island/ui/map/Board';
import { Coordinates } from '../../../../island/ui/map/Coordinates';
import { aside, Explorer } from '../../../../island/ui/map/Explorer';
import { placeAt } from '../../../../island/ui/map/geometry';
import { Sheet } from '../../../../island/ui/map/Sheet';
import { boatAfter, type Scene, stepsLeftOn, stopAfter } from '../../rules/tide-scene';
import { describeShoreSquare } from '../../rules/tide-words';
import type { Stop } from '../../tide/run';
import { LOOKS } from '../looks';
import { FreeSteps } from './FreeSteps';
import { Markers } from './Markers';
import { RouteLine } from './RouteLine';
import { Terraces } from './Terraces';

interface Props {
  scene: Scene;
  /** The chart shows the moment at its end. */
  route: Stop[];
  /** The squares of hoards that are out of reach on foot, and the boat's if the route is cut off. */
  outOfReach?: number[];
  /** The squares that gear can be aimed at. */
  lit?: number[];
  onChoose?: (square: number) => void;
  onPoint?: (square: number | null) => void;
  onStep?: (direction: Direction) => void;
  /** Drawn beneath the route. */
  children?: ReactNode;
}

const RING = 'M-47-31q0-16 16-16h62q16 0 16 16v62q0 16-16 16h-62q-16 0-16-16z';
const LIT = (
  <g fill="none">
    <path d={RING} className="stroke-glow" strokeWidth="26" opacity=".45" />
    <path d={RING} className="stroke-card" strokeWidth="15" />
    <path d={RING} className="stroke-accent" strokeWidth="7" />
  </g>
);

export function TideChart({
  scene,
  route,
  outOfReach = [],
  lit = [],
  onChoose,
  onPoint,
  onStep,
  children,
}: Props): ReactElement {
  const { shore, hoardOn } = scene.tide;
  const { size, points, timetable } = shore;
  const { at, clock } = stopAfter(scene, route);
  const squareOf = (point: Point): number => points.findIndex((each) => samePoint(each, point));
  const describe = (square: number): string =>
    describeShoreSquare(scene, route, square) +
    (lit.includes(square) ? ', can be chosen' : outOfReach.includes(square) ? ', out of reach' : '');

  return (
    <Board
      size={size}
      home={points[at]!}
      describe={(point) => describe(squareOf(point))}
      onChoose={
        onChoose && ((point, clicks) => (clicks < 2 || squareOf(point) !== at) && onChoose(squareOf(point)))
      }
      onPoint={onPoint && ((point) => onPoint(point && squareOf(point)))}
      onSwipe={onStep}
      style={LOOKS[scene.plan.stage]!.style}
    >
      <Terraces
        scene={scene}
        drowned={timetable.filter((last) => clock > last).length}
        deep={stepsLeftOn(scene, clock).filter((left) => left < 0).length}
      />
      <Coordinates size={size} />
      <Sheet size={size}>
        <FreeSteps tide={scene.tide} clock={clock} />
        {children}
        <RouteLine shore={shore} route={route} />
      </Sheet>
      <Markers scene={scene} route={route} outOfReach={outOfReach} />
      <Explorer
        at={points[at]!}
        size={size}
        stance={at === boatAfter(scene, route) || hoardOn[at]! >= 0 ? aside(14) : undefined}
      />
      {lit.length > 0 && (
        <Sheet size={size}>
          {lit.map((square) => (
            <g key={square} transform={placeAt(points[square]!, size)}>
              {LIT}
            </g>
          ))}
        </Sheet>
      )}
    </Board>
  );
}

import { memo, type ReactElement } from 'react';
import { hash } from '../../../../core/hash';
import { centreOf, placeAt, SQUARE } from '../../../../island/ui/map/geometry';
import { Seascape } from '../../../../island/ui/map/Seascape';
import { Sheet } from '../../../../island/ui/map/Sheet';
import type { Scene } from '../../rules/tide-scene';
import { HEIGHTS, type Shore, squaresWhere } from '../../tide/shore';
import { LOOKS } from '../looks';
import { colourOfGround, DEEP, FLOOD, GROUNDS } from './heights';

const NO_SCENERY = [<g key="none" />];
const ROUNDING = 16;
const WAVE = 'M-12 0q4-6 8 0t8 0t8 0';
/** Along the foot of each square that goes under next. */
const LAPPING = 'M-45 36q7.5-10 15 0t15 0t15 0t15 0t15 0t15 0v9h-90z';
/** Under a crag that can be climbed. */
const LEDGE = 'M-47-33q0-14 14-14h66q14 0 14 14v66q0 14-14 14h-66q-14 0-14-14z';
const STREWN = [
  [24, -26],
  [-24, 20],
] as const;

/** All the ground of this height or more. A wide stroke rounds it, and each stands a little inside the one below. */
function terracePath(shore: Shore, height: number): string {
  const isUp = (square: number): boolean => shore.heights[square]! >= height;
  const half = SQUARE / 2 - ROUNDING + 9 - 3 * height;
  const slabs = squaresWhere(shore, isUp).flatMap((square) => {
    const { x, y } = centreOf(shore.points[square]!, shore.size);
    const [, east, south] = shore.sides[square]!.map((side) => 2 * half + (isUp(side) ? SQUARE : 0));
    const slab = (across: number, down: number): string =>
      `M${x - half} ${y - half}h${across}v${down}h${-across}z`;
    const isBlock = east! > SQUARE && south! > SQUARE && isUp(square + shore.size + 1);
    return isBlock ? slab(east!, south!) : [slab(east!, 2 * half), slab(2 * half, south!)];
  });
  return slabs.join('');
}

interface Props {
  scene: Scene;
  /** How many of the heights are under water. */
  drowned: number;
  /** How many of those are too deep to wade. */
  deep: number;
}

/** The island's heights, as steps with a contour and a mark of their own. */
export const Terraces = memo(function Terraces({
  scene: { tide, ground, plan },
  drowned,
  deep,
}: Props): ReactElement {
  const { shore } = tide;
  const { size, points, heights } = shore;
  const colourOf = (height: number): string => colourOfGround(height, height <= drowned, height <= deep);
  const land = squaresWhere(shore, (square) => heights[square]! > 0);
  const grid = land
    .map((square) => centreOf(points[square]!, size))
    .map(({ x, y }) => `M${x - 50} ${y - 50}h100v100`);

  return (
    <>
      <div className="[&_use]:transition-[fill] [&_use]:duration-500" style={{ '--flats': colourOf(1) }}>
        <div className="[--color-land:var(--flats)]">
          <Seascape
            size={size}
            seed={hash(plan.ground.join())}
            terrain={ground.terrain}
            scenery={NO_SCENERY}
          />
        </div>
      </div>
      <Sheet size={size} className="[&_path]:transition-[fill,stroke,opacity] [&_path]:duration-500">
        {[2, 3, 4].map((height) => {
          const d = terracePath(shore, height);
          const colour = colourOf(height);
          const isDry = height > drowned;
          return (
            <g key={height} data-rises style={{ '--delay': `${150 * height}ms` }}>
              <path
                d={d}
                className="stroke-outline"
                fill="none"
                strokeWidth={2 * ROUNDING + 4}
                transform="translate(0 6)"
                opacity={isDry ? 0.45 : 0}
              />
              <path
                d={d}
                className="stroke-outline"
                fill="none"
                strokeWidth={2 * ROUNDING + 5}
                opacity={isDry ? 1 : 0.2}
              />
              <path d={d} style={{ fill: colour, stroke: colour }} strokeWidth={2 * ROUNDING} />
            </g>
          );
        })}
        <path
          d={grid.join('')}
          className="fill-none stroke-outline"
          strokeWidth="1.2"
          strokeDasharray="7 6"
          opacity=".3"
        />
        {land.map((square) => {
          const isDry = heights[square]! > drowned;
          return (
            <g
              key={square}
              transform={placeAt(points[square]!, size)}
              fill="none"
              strokeWidth="3"
              opacity=".4"
            >
              {STREWN.map(([x, y]) => (
                <path
                  key={x}
                  transform={`translate(${x} ${y})`}
                  d={isDry ? GROUNDS[heights[square]! - 1]!.mark : WAVE}
                  style={{ stroke: isDry ? 'var(--color-ink)' : DEEP }}
                />
              ))}
            </g>
          );
        })}
        {squaresWhere(shore, (square) => heights[square] === drowned + 1).map((square) => (
          <path
            key={square}
            d={LAPPING}
            transform={placeAt(points[square]!, size)}
            className="animate-appear"
            style={{ fill: FLOOD, stroke: DEEP }}
            strokeWidth="1.5"
          />
        ))}
        {squaresWhere(shore, (square) => shore.isCrag[square]! && tide.laws.standsUntil(square) > 0).map(
          (square) => (
            <path
              key={square}
              d={LEDGE}
              transform={placeAt(points[square]!, size)}
              className="stroke-outline"
              style={{ fill: colourOf(HEIGHTS) }}
              strokeWidth="2.5"
            />
          ),
        )}
        {ground.terrain.map(({ at, kind }) => (
          <g key={`${at.x},${at.y}`} transform={placeAt(at, size)}>
            {LOOKS[plan.stage]!.dressing.terrain[kind]}
          </g>
        ))}
      </Sheet>
    </>
  );
});

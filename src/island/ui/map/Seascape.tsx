import { memo, type ReactElement, useId } from 'react';
import { range } from '../../../core/lists';
import { seededRandom } from '../../../core/random';
import { allSquares, hasPoint } from '../../rules/grid';
import { isWet, type Terrain } from '../../rules/terrain';
import { ChartFrame } from './ChartFrame';
import { centreOf, landPath, SQUARE } from './geometry';
import { SCENERY } from './scenery';
import { Sheet } from './Sheet';

interface Props {
  size: number;
  /** Decides the coast and the scenery. It has nothing to do with where anything is hidden. */
  seed: number;
  terrain?: Terrain[];
  scenery?: ReactElement[];
}

/** Everything on the chart that never moves. */
export const Seascape = memo(function Seascape({
  size,
  seed,
  terrain = [],
  scenery = SCENERY,
}: Props): ReactElement {
  const random = seededRandom(seed);
  const coastId = useId();
  const span = size * SQUARE;
  const wet = terrain.filter(isWet).map(({ at }) => at);
  const centres = allSquares(size)
    .filter((square) => !hasPoint(wet, square))
    .map((square) => centreOf(square, size));
  const coast = centres.map((centre) => landPath(centre, random)).join('');
  const gridLines = range(1, size - 1).map(
    (line) => `M${line * SQUARE} 0V${span}M0 ${line * SQUARE}H${span}`,
  );

  return (
    <Sheet size={size}>
      <defs>
        <path id={coastId} d={coast} />
      </defs>
      <ChartFrame size={size}>
        <use href={`#${coastId}`} className="stroke-ripple" strokeWidth="43" opacity=".6" />
        <use href={`#${coastId}`} className="stroke-sea" strokeWidth="40" />
        <use href={`#${coastId}`} className="stroke-ripple" strokeWidth="22" />
        <use href={`#${coastId}`} className="stroke-shallows" strokeWidth="19" />
        <use href={`#${coastId}`} className="stroke-outline" strokeWidth="5" />
        <use href={`#${coastId}`} className="fill-land" />
        <path
          d={gridLines.join('')}
          className="stroke-outline"
          strokeWidth="1.2"
          strokeDasharray="7 6"
          opacity=".35"
        />
        <g className="fill-none stroke-outline" strokeWidth="1.6" opacity=".75">
          {centres.map(({ x, y }) => (
            <g
              key={`${x},${y}`}
              transform={`translate(${x + random.pick([-1, 1]) * random.int(28, 33)} ${y + random.pick([-20, 38])})`}
            >
              {random.pick(scenery)}
            </g>
          ))}
          <path
            d={centres
              .map(
                ({ x, y }) =>
                  `M${x + random.int(-24, 18)} ${y + random.pick([-36, 44])}l-3-6m6 6v-8m3 8l3-6m-18 9h.1m23 1h.1`,
              )
              .join('')}
          />
        </g>
      </ChartFrame>
    </Sheet>
  );
});

import { Fragment, memo, type ReactElement, useId } from 'react';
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
  const id = useId();
  const span = size * SQUARE;
  const wet = terrain.filter(isWet).map(({ at }) => at);
  const centres = allSquares(size)
    .filter((square) => !hasPoint(wet, square))
    .map((square) => centreOf(square, size));
  const coast = centres.map((centre) => landPath(centre, random)).join('');
  const plots = centres.map(({ x, y }) => ({
    at: `${x + random.pick([-1, 1]) * random.int(28, 33)},${y + random.pick([-20, 38])}`,
    drawing: random.pick(scenery),
  }));
  const gridLines = range(1, size - 1).map(
    (line) => `M${line * SQUARE} 0V${span}M0 ${line * SQUARE}H${span}`,
  );

  return (
    <Sheet size={size}>
      <ChartFrame size={size}>
        <path d={coast} className="stroke-ripple" strokeWidth="43" opacity=".6" />
        <path d={coast} className="stroke-sea" strokeWidth="40" />
        <path d={coast} className="stroke-ripple" strokeWidth="22" />
        <path d={coast} className="stroke-shallows" strokeWidth="19" />
        <path d={coast} className="stroke-outline" strokeWidth="5" />
        <path d={coast} className="fill-land" />
        <path
          d={gridLines.join('')}
          className="stroke-outline"
          strokeWidth="1.2"
          strokeDasharray="7 6"
          opacity=".35"
        />
        <g className="fill-none stroke-outline" strokeWidth="1.6" opacity=".75">
          {/* As markers, all the palms are one element: opening a dialog restyles each that the page has. */}
          {[...new Set(scenery)].map((drawing, kind) => (
            <Fragment key={kind}>
              <marker id={id + kind} markerUnits="userSpaceOnUse" overflow="visible">
                {drawing}
              </marker>
              <polyline
                points={`0,0 ${plots.flatMap((plot) => (plot.drawing === drawing ? plot.at : [])).join(' ')} 0,0`}
                markerMid={`url(#${id + kind})`}
                stroke="none"
              />
            </Fragment>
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

import { memo, type ReactElement } from 'react';
import { range } from '../../../core/lists';
import { seededRandom } from '../../../core/random';
import { allSquares, COLUMN_LETTERS, hasPoint } from '../../rules/grid';
import { isWet, type Terrain } from '../../rules/terrain';
import { ChartFrame } from './ChartFrame';
import { centreOf, landPath, SQUARE, viewBoxFor } from './geometry';
import { SCENERY } from './scenery';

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
    <svg
      viewBox={viewBoxFor(size)}
      aria-hidden="true"
      className="artwork absolute inset-0 will-change-transform"
    >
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
          {centres.map(({ x, y }) => (
            <g key={`${x},${y}`} transform={`translate(${x} ${y}) scale(${random.pick([-1, 1])} 1)`}>
              <g transform={`translate(${random.int(28, 33)} ${random.pick([-20, 38])})`}>
                {random.pick(scenery)}
              </g>
              <path
                d="M0 0l-3-6M3 0v-8M6 0l3-6M-9 3h.1M14 4h.1"
                transform={`translate(${random.int(-38, -30)} ${random.int(-32, 38)})`}
              />
            </g>
          ))}
        </g>
      </ChartFrame>
      <g
        className="fill-ink stroke-sea font-serif font-bold [paint-order:stroke]"
        strokeWidth="5"
        fontSize={13 + size * 1.7}
        textAnchor="middle"
        dominantBaseline="central"
      >
        {range(0, size - 1).map((index) => (
          <g key={index}>
            <text x={(index + 0.5) * SQUARE} y="-27">
              {COLUMN_LETTERS[index]}
            </text>
            <text x="-28" y={(index + 0.5) * SQUARE}>
              {index + 1}
            </text>
          </g>
        ))}
      </g>
    </svg>
  );
});

import { type ReactElement, useMemo } from 'react';
import { seededRandom } from '../../../core/random';
import { allSquares, hasPoint, isOnMap, type Point } from '../../rules/grid';
import { centreOf, cloudPath } from './geometry';

const PARTING = 'origin-center transition-[opacity,scale] duration-500 [transform-box:fill-box]';

export function Fog({ size, seen }: { size: number; seen: Point[] }): ReactElement {
  const clouds = useMemo(() => {
    const random = seededRandom(size);
    return allSquares(size).map((square) => {
      const centre = centreOf(square, size);
      const curl = `M${centre.x - random.int(22, 40)} ${centre.y + random.pick([-26, 36])}h24a7 7 0 1 0-7-8m-8 15h26`;
      return { square, outline: cloudPath(centre, random), curl };
    });
  }, [size]);
  const classFor = (square: Point): string =>
    hasPoint(seen, square) ? `${PARTING} scale-50 opacity-0` : PARTING;

  // Four clouds meet with a chink between them, which a patch fills.
  const chinks = allSquares(size)
    .filter(({ x, y }) =>
      [
        { x, y },
        { x: x + 1, y },
        { x, y: y - 1 },
        { x: x + 1, y: y - 1 },
      ].every((square) => isOnMap(square, size) && !hasPoint(seen, square)),
    )
    .map((square) => centreOf(square, size))
    .map(({ x, y }) => `M${x + 32} ${y + 32}h36v36h-36z`);

  // All the outlines lie under all the fills, so only the edge of a whole bank shows.
  return (
    <>
      <g className="fill-none stroke-fog-edge" strokeWidth="4">
        {clouds.map(({ square, outline }) => (
          <path key={outline} d={outline} className={classFor(square)} />
        ))}
      </g>
      <path d={chinks.join('')} className="fill-fog" />
      {clouds.map(({ square, outline, curl }) => (
        <g key={outline} className={classFor(square)}>
          <path d={outline} className="fill-fog" />
          <path d={curl} className="fill-none stroke-fog-edge" strokeWidth="1.6" opacity=".7" />
        </g>
      ))}
    </>
  );
}

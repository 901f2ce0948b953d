import { type ReactElement, useMemo, useState } from 'react';
import { seededRandom } from '../../../core/random';
import { allSquares, hasPoint, type Point } from '../../rules/grid';
import { centreOf, cloudPath } from './geometry';

interface Cloud {
  square: Point;
  outline: string;
  curl: string;
  /** Fills the chink where this cloud meets three more to the south-east. */
  patch: string;
}

function cloudsFor(size: number): Cloud[] {
  const random = seededRandom(size);
  return allSquares(size).map((square) => {
    const { x, y } = centreOf(square, size);
    const curl = `M${x - random.int(22, 40)} ${y + random.pick([-26, 36])}h24a7 7 0 1 0-7-8m-8 15h26`;
    return { square, outline: cloudPath({ x, y }, random), curl, patch: `M${x + 32} ${y + 32}h36v36h-36z` };
  });
}

export function Fog({ size, seen }: { size: number; seen: Point[] }): ReactElement {
  const clouds = useMemo(() => cloudsFor(size), [size]);
  const bank = clouds.filter(({ square }) => !hasPoint(seen, square));
  const [last, setLast] = useState<{ bank: Cloud[]; parting: Cloud[] }>({ bank, parting: [] });
  if (last.bank.length !== bank.length)
    setLast({ bank, parting: last.bank.filter((cloud) => !bank.includes(cloud)) });

  const fogged = bank.map(({ square }) => square);
  const hasChink = ({ square: { x, y } }: Cloud): boolean =>
    [
      { x: x + 1, y },
      { x, y: y - 1 },
      { x: x + 1, y: y - 1 },
    ].every((square) => hasPoint(fogged, square));
  const outlines = bank.map(({ outline }) => outline).join('');
  const patches = bank
    .filter(hasChink)
    .map(({ patch }) => patch)
    .join('');

  // The fill is painted over the stroke, so only the edge of the whole bank shows.
  return (
    <g className="fill-fog stroke-fog-edge [paint-order:stroke]" strokeWidth="4">
      {last.parting.map(({ outline }) => (
        <path
          key={outline}
          d={outline}
          className="origin-center animate-part opacity-0 [transform-box:fill-box]"
        />
      ))}
      <path d={outlines + patches} />
      <path d={bank.map(({ curl }) => curl).join('')} fill="none" strokeWidth="1.6" opacity=".7" />
    </g>
  );
}

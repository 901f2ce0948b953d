import { memo, type ReactElement, useState } from 'react';
import { seededRandom } from '../../../core/random';
import { allSquares, hasPoint, type Point } from '../../rules/grid';
import { Coordinates } from './Coordinates';
import { centreOf, cloudPath } from './geometry';
import { Sheet } from './Sheet';

interface Cloud {
  square: Point;
  outline: string;
  curl: string;
  /** Fills the chink where this cloud meets three more to the south-east. */
  patch: string;
}

const cloudsBySize = new Map<number, Cloud[]>();

function cloudsFor(size: number): Cloud[] {
  if (!cloudsBySize.has(size)) {
    const random = seededRandom(size);
    const clouds = allSquares(size).map((square) => {
      const { x, y } = centreOf(square, size);
      const curl = `M${x - random.int(22, 40)} ${y + random.pick([-26, 36])}h24a7 7 0 1 0-7-8m-8 15h26`;
      return { square, outline: cloudPath({ x, y }, random), curl, patch: `M${x + 32} ${y + 32}h36v36h-36z` };
    });
    cloudsBySize.set(size, clouds);
  }
  return cloudsBySize.get(size)!;
}

/** `cover` has a 1 for each square in fog, in the order of `allSquares`. */
const Bank = memo(function Bank({
  size,
  cover,
  className,
}: {
  size: number;
  cover: string;
  className?: string;
}): ReactElement {
  const clouds = cloudsFor(size);
  const bank = clouds.filter((_, place) => cover[place] === '1');
  const chinks = clouds.filter(
    (_, place) =>
      (place + 1) % size > 0 && [0, 1, size, size + 1].every((step) => cover[place + step] === '1'),
  );
  // The fill is painted over the stroke, so only the edge of the whole bank shows.
  return (
    <Sheet size={size} className={`fill-fog stroke-fog-edge [paint-order:stroke] ${className}`}>
      <path
        d={[...bank.map(({ outline }) => outline), ...chinks.map(({ patch }) => patch)].join('')}
        strokeWidth="4"
      />
      <path d={bank.map(({ curl }) => curl).join('')} fill="none" strokeWidth="1.6" opacity=".7" />
    </Sheet>
  );
});

export function Fog({
  size,
  seen,
  hasAxes,
}: {
  size: number;
  hasAxes?: boolean;
  seen: readonly Point[];
}): ReactElement {
  const cover = allSquares(size)
    .map((square) => Number(!hasPoint(seen, square)))
    .join('');
  const [last, setLast] = useState({ cover, before: '' });
  if (last.cover !== cover) setLast({ cover, before: last.cover });
  // The old bank is the same picture as before, and only fades. The last of it rolls away.
  const parting = cover.includes('1') ? 'animate-part opacity-0' : 'animate-roll-off opacity-0';
  return (
    <>
      <div className="pointer-events-none absolute inset-[1.5%] overflow-hidden">
        <div className="absolute -inset-[1.546%] [contain:size_layout]">
          {[last.before, last.cover].map(
            (each, place) =>
              each && <Bank key={each} size={size} cover={each} className={place === 0 ? parting : ''} />,
          )}
        </div>
      </div>
      <Coordinates size={size} hasAxes={hasAxes} />
    </>
  );
}

import type { ReactElement } from 'react';
import { seededRandom } from '../../../core/random';
import { allSquares, hasPoint, type Point, squareName, START, toCell } from '../../../island/rules/grid';
import { cloudPath, placeAt } from '../../../island/ui/map/geometry';
import { Sheet } from '../../../island/ui/map/Sheet';
import { SIZE } from '../rules/course';

/** A cloud to a square, with its name on it, so that the back of the room can count steps. They blow away from the west. */
export function Clouds({ fogged, column }: { fogged: Point[]; column?: string }): ReactElement {
  const random = seededRandom(SIZE);
  return (
    <Sheet size={SIZE}>
      {allSquares(SIZE).map((square) => {
        const name = squareName(square, SIZE);
        return (
          <g key={name} transform={placeAt(square, SIZE)}>
            <g
              className={`transition-[opacity,translate] duration-700 ${hasPoint(fogged, square) ? '' : 'translate-x-[60px] opacity-0'}`}
              style={{ transitionDelay: `${50 * toCell(square, SIZE).column}ms` }}
            >
              <path
                d={cloudPath(START, random)}
                transform="scale(.83)"
                className={name[0] === column ? 'fill-fog stroke-accent' : 'fill-fog stroke-fog-edge'}
                strokeWidth={name[0] === column ? 8 : 2.5}
              />
              <text className="centred fill-faded font-serif font-bold" fontSize="36">
                {name}
              </text>
            </g>
          </g>
        );
      })}
    </Sheet>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { seededRandom } from '../../../core/random';
import { ChartFrame } from '../../../island/ui/map/ChartFrame';
import { cloudPath, landPath, SQUARE, viewBoxFor } from '../../../island/ui/map/geometry';
import { GameTable } from '../../../ui/GameTable';
import { HUNT_SIZE } from '../rules/classic';

const ORIGIN = { x: 0, y: 0 };
const MIDDLE = (HUNT_SIZE * SQUARE) / 2;
const CLOUDS = ['-140 -130', '-40 -160', '150 -60', '120 140', '10 165', '-160 70'];

/** A sketch of a chart, just where the game's will be. The build copies it into the page, so it is kept small. */
export function EmptyTable({ tool, children }: { tool?: ReactNode; children?: ReactNode }): ReactElement {
  const random = seededRandom(1);
  const [coast, cloud] = [landPath(ORIGIN, random), cloudPath(ORIGIN, random)];
  return (
    <GameTable
      title="Treasure Hunt"
      bar={
        <div className="flex min-h-11 items-center justify-between">
          <p aria-hidden="true" className="font-serif text-2xl font-bold roomy:hidden">
            Treasure Hunt
          </p>
          {tool}
        </div>
      }
      board={
        <svg viewBox={viewBoxFor(HUNT_SIZE)} aria-hidden="true" className="artwork size-[100cqmin]">
          <ChartFrame size={HUNT_SIZE}>
            <g transform={`translate(${MIDDLE} ${MIDDLE})`}>
              <path
                d={coast}
                transform="scale(4.2)"
                className="fill-shallows stroke-ripple"
                strokeWidth=".4"
              />
              <path d={coast} transform="scale(4)" className="fill-land stroke-outline" strokeWidth=".6" />
              {CLOUDS.map((place) => (
                <path
                  key={place}
                  d={cloud}
                  transform={`translate(${place}) scale(1.4 .9)`}
                  className="fill-fog stroke-fog-edge"
                />
              ))}
            </g>
          </ChartFrame>
        </svg>
      }
    >
      {children}
    </GameTable>
  );
}

import type { ReactElement, ReactNode } from 'react';
import { range } from '../../../core/lists';
import { seededRandom } from '../../../core/random';
import { ChartFrame } from '../../../island/ui/map/ChartFrame';
import { cloudPath, landPath, SQUARE, viewBoxFor } from '../../../island/ui/map/geometry';
import { EXPLORER } from '../../../island/ui/map/pieces';
import { SCENERY } from '../../../island/ui/map/scenery';
import { GameTable } from '../../../ui/GameTable';
import { HUNT_SIZE } from '../rules/classic';

const ORIGIN = { x: 0, y: 0 };
const MIDDLE = (HUNT_SIZE * SQUARE) / 2;
/** A ring of them, each marked as a place where the treasure could be. */
const CLOUDS = range(0, 9).map(
  (place) => `rotate(${place * 36 + 8}) translate(0 ${place % 2 ? -178 : -200}) rotate(${-place * 36 - 8})`,
);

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
              <g className="fill-none stroke-outline" strokeWidth="1.4">
                <g transform="translate(-72 30) scale(2.4)">{SCENERY[0]}</g>
                <g transform="translate(70 72) scale(1.9)">{SCENERY[0]}</g>
              </g>
              <g transform="scale(1.4)">{EXPLORER}</g>
              {CLOUDS.map((place, index) => (
                <g key={place} transform={place}>
                  <path
                    d={cloud}
                    transform="scale(1.35 1)"
                    className="fill-fog stroke-fog-edge"
                    strokeWidth="1.5"
                  />
                  {index % 3 === 1 && (
                    <path d="M-14-14l28 28m0-28l-28 28" className="stroke-accent" strokeWidth="7" />
                  )}
                </g>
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

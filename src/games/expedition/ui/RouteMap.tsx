import type { ReactElement } from 'react';
import { seededRandom } from '../../../core/random';
import { landPath } from '../../../island/ui/map/geometry';
import { CHEST } from '../../../island/ui/map/pieces';
import { STAGES } from '../rules/stages';
import { CHAPTERS } from '../rules/story';
import { LOOKS } from './looks';
import { SHIP } from './pieces';

const PLACES = [
  { x: 95, y: 165 },
  { x: 265, y: 95 },
  { x: 435, y: 170 },
  { x: 610, y: 95 },
  { x: 790, y: 165 },
];

/** The five islands, with a chest on each that is done and the ship off the next. */
export function RouteMap({ found }: { found: number }): ReactElement {
  const random = seededRandom(5);
  const next = PLACES[found];
  return (
    <svg
      role="img"
      aria-label={`The route: ${found} of ${STAGES.length} treasures found`}
      viewBox="0 0 900 290"
      className="artwork w-full [@media(max-height:32rem)]:hidden rounded-lg border-2 border-faded bg-sea"
    >
      <path
        d={`M${PLACES.map(({ x, y }) => `${x} ${y}`).join('L')}`}
        className="fill-none stroke-accent"
        strokeWidth="6"
        strokeDasharray=".1 14"
      />
      {PLACES.map(({ x, y }, stage) => {
        const coast = [-18, 18]
          .map((shift) => landPath({ x: shift, y: random.int(-22, 22) }, random))
          .join('');
        const { style, dressing } = LOOKS[stage]!;
        return (
          <g key={x} transform={`translate(${x} ${y})`} style={style}>
            <g transform={`scale(${0.3 + STAGES[stage]!.size / 22})`}>
              <path d={coast} className="stroke-ripple" strokeWidth="30" opacity=".5" />
              <path d={coast} className="stroke-outline" strokeWidth="7" />
              <path d={coast} className="fill-land" />
            </g>
            {stage < found ? (
              <g transform="scale(.8)">{CHEST}</g>
            ) : (
              <g transform="translate(0 22) scale(2)" className="fill-none stroke-outline" strokeWidth="1.3">
                {dressing.scenery[0]}
              </g>
            )}
            <text y="98" textAnchor="middle" fontSize="29" className="fill-ink font-serif font-bold italic">
              {CHAPTERS[stage]!.island}
            </text>
          </g>
        );
      })}
      {next && (
        <g
          transform={`translate(${next.x - (found === 0 ? 45 : 88)} ${next.y + (found % 2 ? 15 : -78)}) scale(.85)`}
        >
          {SHIP}
        </g>
      )}
    </svg>
  );
}

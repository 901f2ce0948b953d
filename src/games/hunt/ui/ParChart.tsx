import type { ReactElement } from 'react';
import { useLogbook } from '../../../logbook/ui/useLogbook';
import { HUNT_TURNS } from '../rules/classic';
import { HUNTS } from '../rules/record';

const SHOWN = 20;
const SLOT = 16;
const UNIT = 6;

export function ParChart(): ReactElement {
  const latest = useLogbook(null, (reader) => reader.list(HUNTS, 'done', 3 * SHOWN)) ?? [];
  const wins = latest
    .flatMap(({ key, record: { result, par } }) =>
      result?.outcome === 'won' && par ? [{ key, par, turns: result.turns }] : [],
    )
    .slice(0, SHOWN)
    .toReversed();
  const spoken = wins.map(({ turns, par }) => `${turns} against ${par}`).join(', ');
  return (
    <section className="card p-3">
      <h3 className="text-lg">Turns against par</h3>
      <p className="text-sm text-faded">
        {wins.length === 0
          ? 'Win a hunt to start the chart.'
          : 'Your latest wins. Bars are your turns and diamonds are par; lower is better.'}
      </p>
      <svg
        role="img"
        aria-label={`Turns against par, oldest first: ${spoken || 'no wins yet'}`}
        viewBox={`-20 ${-HUNT_TURNS * UNIT - 8} ${SHOWN * SLOT + 22} ${HUNT_TURNS * UNIT + 16}`}
        className="artwork mt-2 w-full"
      >
        {[0, 5, 10, 15, 20].map((turns) => (
          <g key={turns} transform={`translate(0 ${-turns * UNIT})`}>
            <path
              d={`M0 0H${SHOWN * SLOT}`}
              className="stroke-rule"
              strokeDasharray={turns > 0 ? '2 4' : undefined}
            />
            <text x="-5" y="3.5" textAnchor="end" fontSize="10" className="fill-faded">
              {turns}
            </text>
          </g>
        ))}
        {wins.map(({ key, turns, par }, index) => (
          <g key={key} transform={`translate(${(index + 0.5) * SLOT} 0)`}>
            <rect
              x="-5"
              y={-turns * UNIT}
              width="10"
              height={turns * UNIT}
              rx="1.5"
              className="fill-accent"
            />
            <path d={`M-5 ${-par * UNIT}l5-5 5 5-5 5z`} className="fill-card stroke-ink" strokeWidth="1.3" />
          </g>
        ))}
      </svg>
    </section>
  );
}

import { memo, type ReactElement } from 'react';
import { DIRECTIONS } from '../rules/grid';

export const CompassRose = memo(function CompassRose({ className }: { className: string }): ReactElement {
  return (
    <svg viewBox="-60 -60 120 120" aria-hidden="true" className={`artwork stroke-rule ${className}`}>
      <circle r="30" fill="none" />
      <circle r="26" fill="none" strokeDasharray="1 3" />
      <path d="M-22-22L0-7l22-15L7 0l15 22L0 7l-22 15L-7 0z" className="fill-card" />
      {DIRECTIONS.map((direction, quarter) => (
        <g key={direction} transform={`rotate(${quarter * 90})`}>
          <path d="M0 0l-7-7 7-35z" className="fill-card" />
          <path d="M0 0l7-7-7-35z" className={direction === 'N' ? 'fill-accent' : 'fill-rule'} />
          <text
            transform={`translate(0 -51) rotate(${-quarter * 90})`}
            y="4"
            textAnchor="middle"
            stroke="none"
            className="fill-faded font-serif text-xs"
          >
            {direction}
          </text>
        </g>
      ))}
    </svg>
  );
});

import { memo, type ReactElement } from 'react';
import { range } from '../../../core/lists';

/** In the drawing's units. */
export const SQUARE = 100;
export const MARGIN = 40;

/** The empty board, with its column and row numbers. */
export const Shelves = memo(function Shelves({ size }: { size: number }): ReactElement {
  const span = size * SQUARE;
  const lines = range(1, size);
  return (
    <>
      <rect
        x={2 - MARGIN}
        y={2 - MARGIN}
        width={span + 2 * MARGIN - 4}
        height={span + 2 * MARGIN - 4}
        rx="14"
        className="fill-wood stroke-outline"
        strokeWidth="4"
      />
      <path
        d={`M30 ${span + 14}q${span / 4} 8 ${span / 2} 0M${span / 3} ${span + 27}q${span / 4} -7 ${span / 2} 0M${span + 15} 40q8 ${span / 4} 0 ${span / 2}M${span + 27} ${span / 3}q-7 ${span / 4} 0 ${span / 2}`}
        className="fill-none stroke-outline"
        strokeWidth="1.5"
        opacity=".4"
      />
      <rect width={span} height={span} className="fill-sea stroke-outline" strokeWidth="4" />
      {lines.map(
        (line) =>
          line % 2 === 0 && (
            <rect
              key={line}
              x={(line - 1) * SQUARE}
              y="2"
              width={SQUARE - 2}
              height={span - 4}
              className="fill-shallows"
            />
          ),
      )}
      <path
        d={lines
          .slice(1)
          .map((line) => `M0 ${(line - 1) * SQUARE}H${span}`)
          .join('')}
        className="stroke-ripple"
        strokeWidth="1.5"
        strokeDasharray="6 8"
      />
      <path
        d={lines
          .slice(1)
          .map((line) => `M${(line - 1) * SQUARE} 0V${span}`)
          .join('')}
        className="stroke-ripple"
        strokeWidth="3"
      />
      <g
        className="centred fill-bone stroke-outline font-serif font-bold [paint-order:stroke]"
        strokeWidth="4"
        fontSize={18 + size * 1.6}
      >
        {lines.map((line) => (
          <g key={line}>
            <text x={(line - 0.5) * SQUARE} y={-MARGIN / 2}>
              {line}
            </text>
            <text x={-MARGIN / 2} y={(line - 0.5) * SQUARE}>
              {line}
            </text>
          </g>
        ))}
      </g>
    </>
  );
});

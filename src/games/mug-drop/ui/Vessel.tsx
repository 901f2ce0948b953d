import { memo, type ReactElement } from 'react';
import type { Piece } from '../rules/position';

interface Props {
  piece: Piece;
  /** The largest size in this game, which fills its square. */
  largest: number;
}

const BASE = 44;

function isSameVessel(a: Props, b: Props): boolean {
  return a.piece.side === b.piece.side && a.piece.size === b.piece.size && a.largest === b.largest;
}

/** A cup (flared, in the accent colour) or a mug (a pale barrel with a handle), within 100 units about (0,0). */
export const Vessel = memo(function Vessel({ piece: { side, size }, largest }: Props): ReactElement {
  const scale = 0.6 + (0.4 * (size - 1)) / (largest - 1);
  return (
    <>
      <g
        transform={`translate(0 ${BASE}) scale(${scale})`}
        className="stroke-outline"
        strokeWidth={3 / scale}
      >
        {side === 'cups' ? (
          <>
            <path d="M-25-80q25-8 50 0l15 72h-80z" className="fill-accent" />
            <path d="M-43-9q43-7 86 0q3 5 0 9h-86q-3-4 0-9z" className="fill-gold" />
            <path d="M-26-71q26-6 52 0" className="fill-none stroke-gold" />
          </>
        ) : (
          <>
            <path d="M29-64c25-5 25 48 0 43v-10c12 2 12-25 0-23z" className="fill-stone" />
            <path d="M-33-80h60q12 40 0 80h-60q-12-40 0-80z" className="fill-bone" />
            <path
              d="M-35-70h64M-35-10h64"
              className="fill-none stroke-ripple"
              strokeWidth="5"
              strokeLinecap="butt"
            />
            <ellipse cx="-3" cy="-80" rx="30" ry="5" className="fill-wood" />
          </>
        )}
      </g>
      <text
        x={side === 'mugs' ? -3 * scale : 0}
        y={BASE - 40 * scale}
        fontSize={22 + 30 * scale}
        className={`centred font-serif font-bold ${side === 'cups' ? 'fill-on-accent' : 'fill-outline'}`}
      >
        {size}
      </text>
    </>
  );
}, isSameVessel);

export function VesselIcon({ className, ...props }: Props & { className: string }): ReactElement {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true" className={`artwork ${className}`}>
      <Vessel {...props} />
    </svg>
  );
}

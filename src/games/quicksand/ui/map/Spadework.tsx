import type { ReactElement } from 'react';
import { Sheet } from '../../../../island/ui/map/Sheet';
import type { Isle } from '../../rules/isle';
import { placeOf } from './picture';

const CLODS = [-80, -45, 35, 70];

/** One stroke of the dig. The chart darkens round a hole that each makes wider, and the last shows a lid. */
export function Spadework({ isle, at, stroke }: { isle: Isle; at: number; stroke: number }): ReactElement {
  return (
    <Sheet size={isle.size}>
      <g transform={placeOf(isle, at)} className="stroke-outline" strokeWidth="2.6">
        <circle r="590" fill="none" strokeWidth="1000" className="animate-appear opacity-45" />
        <ellipse cy="16" rx={22 + stroke * 8} ry={12 + stroke * 5} className="fill-wood" />
        <ellipse cy="18" rx={13 + stroke * 8} ry={5 + stroke * 5} className="fill-outline" />
        {stroke > 2 && <path d="M-24 28q24-24 48 0q-24 10-48 0z" className="fill-gold" />}
        <g key={stroke}>
          <g className="animate-fall [--fall:-46px]">
            <g transform="rotate(-16)">
              <path d="M-3-10v-50h-8v-8h22v8H3v50z" className="fill-wood" />
              <path d="M-14-12h28v16q-3 13-14 18q-11-5-14-18z" className="fill-stone" />
            </g>
          </g>
          {CLODS.map((across) => (
            <path
              key={across}
              d="M-8 0l6-8 9 3-1 9z"
              className="animate-fling fill-wood opacity-0"
              style={{
                '--across': `${across}px`,
                '--up': `${Math.abs(across) - 130}px`,
                '--delay': '-120ms',
              }}
            />
          ))}
        </g>
      </g>
    </Sheet>
  );
}

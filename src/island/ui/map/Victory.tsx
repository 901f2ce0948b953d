import type { ReactElement, ReactNode } from 'react';
import { range } from '../../../core/lists';
import { useFresh } from '../../../ui/useFresh';
import type { Point } from '../../rules/grid';
import { placeAt } from './geometry';
import { CHEST } from './pieces';
import { Sheet } from './Sheet';

const SPRAY = [-70, -45, -20, 5, 30, 55, 75];

function Spray({ delay, children }: { delay: number; children: ReactNode }): ReactElement[] {
  return SPRAY.map((across, place) => (
    <g
      key={across}
      className="animate-fling opacity-0"
      style={{
        '--across': `${across * 1.5}px`,
        '--up': `${-150 + Math.abs(across)}px`,
        '--delay': `${delay + 70 * (place % 3)}ms`,
      }}
    >
      {children}
    </g>
  ));
}

/** The dig and the chest, once `at` is given. It lasts about a second, and takes no input. */
export function Victory({ at, size }: { at: Point | null; size: number }): ReactNode {
  if (!useFresh(at !== null) || !at) return null;
  const rays = range(0, 11).map((ray) => (
    <path key={ray} d="M0 0l-22-230h44z" transform={`rotate(${ray * 30})`} />
  ));
  return (
    <Sheet size={size}>
      <g
        transform={`${placeAt(at, size)} scale(${Math.sqrt(size / 5)})`}
        className="stroke-outline"
        strokeWidth="2.4"
      >
        <g className="animate-shine fill-gold opacity-0" stroke="none">
          {rays}
        </g>
        <g className="animate-dig opacity-0">
          <path d="M-50 40q-4-88 50-88t50 88z" className="fill-land" />
          <path d="M-20 0l10-5M8-14l12 6M14 16l12-3" />
          <path
            d="M22-72l-16 46m9-49l15 5M-4-32l22 8-5 18q-14 12-22-8z"
            className="fill-stone"
            strokeWidth="4"
          />
        </g>
        <Spray delay={0}>
          <path d="M-7 0l5-7 8 3-1 8z" className="fill-wood" />
        </Spray>
        <g className="animate-raise opacity-0">{CHEST}</g>
        <Spray delay={430}>
          <circle r="9" className="fill-gold" />
          <path d="M0-4v8" />
        </Spray>
      </g>
    </Sheet>
  );
}
